"""A piece of wording as translators see it, and what a translation of it has to keep."""

import re
from collections.abc import Iterator, Sequence

from playpress.base.wording import PLACEHOLDER as PLACEHOLDER
from playpress.base.wording import Message as Message

_TAG = re.compile(r"</?[^\W\d][^<>]*>")


def faults(message: Message, forms: Sequence[str]) -> Iterator[tuple[str, str]]:
    """What is wrong with a translation, and the cure."""
    source = " ".join(message.forms)
    names, tags = _placeholders(source), _tags(source)
    for form in forms:
        for name in sorted(_placeholders(form) - names):
            known = f"Its placeholders are {', '.join(sorted(names))}" if names else "It has no placeholders"
            yield f"the translation has an unknown placeholder, {name}", f"{known}. They are not translated."
        if re.search("[{}]", PLACEHOLDER.sub("", form)) and not re.search(
            "[{}]", PLACEHOLDER.sub("", source)
        ):
            yield "the translation has a stray brace", "Write each placeholder just as the original does."
        for tag in sorted(_tags(form) - tags):
            yield f"the translation has a tag that the original lacks, {tag}", "Copy the original's tags."
        for tag in sorted(tags):
            if tag[1] == "/" and form.count(tag) != len(re.findall(rf"<{re.escape(tag[2:-1])}\b", form)):
                yield f"the translation's {tag} tags are not in pairs", "Close each tag that is opened."
    # One plural form may spell its number out.
    for name in sorted(names - _placeholders(" ".join(forms))):
        yield f"the translation leaves out {name}", "Put it where it belongs in the sentence."


def _placeholders(text: str) -> set[str]:
    return {found[0] for found in PLACEHOLDER.finditer(text)}


def _tags(text: str) -> set[str]:
    return set(_TAG.findall(text))
