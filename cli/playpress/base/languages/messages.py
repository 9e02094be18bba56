"""Checks that a translation keeps the placeholders and tags of its original."""

import re
from collections.abc import Iterator, Sequence

from playpress.base.diagnostics import Diagnostic, Place, error
from playpress.base.wording import PLACEHOLDER as PLACEHOLDER
from playpress.base.wording import Message, phrase

_TAG = re.compile(r"</?[^\W\d][^<>]*>")


def faults(message: Message, forms: Sequence[str], place: Place) -> Iterator[Diagnostic]:
    source = " ".join(message.forms)
    names, tags = _placeholders(source), _tags(source)
    for form in forms:
        for name in sorted(_placeholders(form) - names):
            hint = None if names else phrase("has-no-placeholders")
            yield error("translation-unknown-placeholder", place, hint=hint, value=name, names=sorted(names))
        if _has_stray_brace(form) and not _has_stray_brace(source):
            yield error("translation-stray-brace", place)
        for tag in sorted(_tags(form) - tags):
            yield error("translation-unknown-tag", place, value=tag)
        for tag in sorted(tags):
            if tag[1] == "/" and form.count(tag) != len(re.findall(rf"<{re.escape(tag[2:-1])}\b", form)):
                yield error("translation-unpaired-tag", place, value=tag)
    # One plural form may spell its number out.
    for name in sorted(names - _placeholders(" ".join(forms))):
        yield error("translation-lacks-placeholder", place, value=name)


def _has_stray_brace(text: str) -> bool:
    return bool(re.search("[{}]", PLACEHOLDER.sub("", text)))


def _placeholders(text: str) -> set[str]:
    return {found[0] for found in PLACEHOLDER.finditer(text)}


def _tags(text: str) -> set[str]:
    return set(_TAG.findall(text))
