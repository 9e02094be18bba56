"""Seals a file with a checksum of its own content, so that a later run can tell that it is ours and untouched.

A seal is a comment, or the format's nearest thing to one. It can carry a short note.
"""

import re
import zlib
from binascii import a2b_base64, b2a_base64
from collections.abc import Callable
from hashlib import sha256
from pathlib import PurePath
from typing import NamedTuple

from playpress.base.files import folded

_START = b"playpress-seal "
_SEAL = re.compile(_START + rb"[0-9a-f]{32} ((?:[\w+/]{4})*(?:[\w+/]{2}[\w+/=]=)?)")
# Releases before 0.3 sealed nothing. A viewer that saves one of their PDFs rewrites this ending, or adds to it.
_UNSEALED_PDF_ENDING = re.compile(
    rb"% ReportLab generated PDF document -- digest [^\n]*\n\n"
    rb"/Info \d+ 0 R\n/Root \d+ 0 R\n/Size \d+\n>>\nstartxref\n\d+\n%%EOF\n\Z"
)


class _Format(NamedTuple):
    """The seal is `wrapped`, and goes before the last `landmark`, or at the end if that is empty."""

    wrapped: Callable[[bytes], bytes]
    landmark: bytes = b""
    # Old pictures are removed from a whole folder, so one that the user has copied or renamed must not pass for ours.
    covers_name: bool = False


def _png_chunk(seal: bytes) -> bytes:
    body = b"tEXtComment\0" + seal
    return (len(body) - 4).to_bytes(4) + body + zlib.crc32(body).to_bytes(4)


_FORMATS = {
    ".pdf": _Format(lambda seal: b"%%%b\n" % seal, b"startxref"),
    ".png": _Format(_png_chunk, b"\0\0\0\0IEND", covers_name=True),
    ".svg": _Format(lambda seal: b"<!-- %b -->\n" % seal, covers_name=True),
    ".html": _Format(lambda seal: b"<!-- %b -->\n" % seal),
    ".json": _Format(lambda seal: b',\n "Comment": "%b"' % seal, b"\n}"),
}


def can_seal(path: PurePath) -> bool:
    return path.suffix in _FORMATS


def sealed(path: PurePath, content: bytes, note: str = "") -> bytes:
    form, spelt_note = _FORMATS[path.suffix], b2a_base64(note.encode(), newline=False)
    checksum = sha256(content)
    checksum.update(spelt_note + (folded(path.name).encode() if form.covers_name else b""))
    seal = b"%b%b %b" % (_START, checksum.hexdigest()[:32].encode(), spelt_note)
    end = content.rindex(form.landmark)
    return content[:end] + form.wrapped(seal) + content[end:]


def note_in(path: PurePath, content: bytes) -> str | None:
    """The note of a file that is exactly as playpress wrote it. Any other file gives None."""
    if not can_seal(path):
        return None
    if not (seal := _SEAL.match(content, max(content.rfind(_START), 0))):
        is_ours = _UNSEALED_PDF_ENDING.search(content[-300:]) and b"/Creator (playpress)" in content
        return "" if is_ours else None
    before, _, after = content.rpartition(_FORMATS[path.suffix].wrapped(seal[0]))
    note = a2b_base64(seal[1]).decode(errors="replace")
    try:
        return note if sealed(path, before + after, note) == content else None
    except ValueError:
        return None
