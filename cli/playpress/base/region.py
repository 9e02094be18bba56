"""Which paper and spelling are usual where this computer is."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

# From `paperSize` in Unicode CLDR's supplemental data. Every other region uses A4.
LETTER_REGIONS = frozenset(
    {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
)
AMERICAN_SPELLING_REGIONS = frozenset({"PH", "PR", "US"})


def local_language() -> str:
    return "en-US" if _region(_locale_name()) in AMERICAN_SPELLING_REGIONS else "en-GB"


def local_paper() -> str:
    return "letter" if _region(_locale_name()) in LETTER_REGIONS else "a4"


def _region(locale_name: str) -> str:
    # macOS writes a region that differs from the language's as in "en_US@rg=gbzzzz".
    found = re.search(r"@rg=(\w\w)", locale_name) or re.search(r"[_-]([A-Z]{2})\b", locale_name)
    return found[1].upper() if found else ""


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_PAPER"):
        if name := os.environ.get(variable):
            return name
    return _system_locale_name() or os.environ.get("LANG", "")


def _system_locale_name() -> str:
    """The desktop's own setting. On a Mac, LANG is often en_US wherever the user lives."""
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(85)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, len(name))
        return name.value
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(preferences.read_bytes()).get("AppleLocale", ""))
    return ""
