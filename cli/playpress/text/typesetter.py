"""Sets a layout's text in its fonts."""

import math
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from playpress.base.diagnostics import Diagnostic, InputError
from playpress.base.geometry import MM_PER_PT
from playpress.base.wording import listed, phrase
from playpress.text import characters, font_files
from playpress.text.fitting import fitted, stacked
from playpress.text.fonts import Fonts, han_language
from playpress.text.hyphenation import dictionary_name
from playpress.text.model import FontFamily, Line, Span, TextBlock, TextStyle
from playpress.text.paragraph import Paragraph
from playpress.text.shaping import Shaper

# Latin letters, digits and signs, with spaces only between them.
_is_plain = re.compile("(?! )[ -~¡-¬®-ɏ]+(?<! )").fullmatch
# In ems. Letters are seldom narrower than this on average.
_NARROW_LETTER = 0.4
# Signs that games often use, and that only the CJK fonts have.
_SIGNS_IN_CJK = "★☆♡✓▲△▼▽●○◎■□◆◇"


class Typesetter:
    """`families` adds to, or replaces, the built-in `body` and `title`."""

    def __init__(self, families: Mapping[str, FontFamily] | None = None) -> None:
        self._fonts = Fonts(families or {})
        self._shaper = Shaper()
        self._blocks: dict[tuple[tuple[Span, ...], TextStyle], TextBlock] = {}

    @property
    def font_names(self) -> tuple[str, ...]:
        return tuple(self._fonts.families)

    @property
    def warnings(self) -> Collection[Diagnostic]:
        """One for each fallback from a layout's own font, and for each system font used so far."""
        return self._fonts.warnings.values()

    def load(self, name: str) -> None:
        """Open a family now, so that a bad file is reported where it is named."""
        self._fonts.load(name)

    def set(self, spans: tuple[Span, ...], style: TextStyle) -> TextBlock:
        """Wrap the text, and shrink it as far as `min_pt` until it fits its box."""
        if style.hyphenate:
            dictionary_name(style.language)  # refused at once, and not by the first card with a long word
        if len(spans) == 1 and (block := self._set_plain_line(spans[0], style)):
            return block
        if (block := self._blocks.get((spans, style))) is None:
            block = self._blocks[spans, style] = self._set_paragraphs(spans, style)
        return block

    def missing(self, text: str, font: str = "body") -> str:
        """The characters of `text` that no font has, each once."""
        return self._missing_from(self._paragraphs((Span(text),), TextStyle(font)), font)

    def _set_plain_line(self, span: Span, style: TextStyle) -> TextBlock | None:
        """A shortcut for one Latin line that fits as it is. It saves a quarter of a large deck's time."""
        will_wrap = len(span.text) * _NARROW_LETTER * style.pt * MM_PER_PT > (style.width or math.inf)
        if will_wrap or span.icon or style.tracking or not _is_plain(span.text):
            return None
        face, _, _, metrics = self._fonts.voice(style.font, style.weight)
        if span.bold or span.italic:
            face = self._fonts.voice(style.font, style.weight, span.bold, span.italic).face
        if not face.draws(span.text):
            return None
        run = self._shaper.run(span.text, face)
        left, top, right, bottom = run.ink
        box = min(left, 0), min(top, -metrics.cap_height), max(right, run.width), max(bottom, 0)
        return stacked([Line([(run, 0, span.colour)], (), run.width, *box)], style.pt, style, metrics)

    def _set_paragraphs(self, spans: tuple[Span, ...], style: TextStyle) -> TextBlock:
        paragraphs = self._paragraphs(spans, style)
        if not paragraphs:
            return TextBlock(style.width or 0, style.height or 0, style.pt, ())
        text = _readable(spans)
        if missing := self._missing_from(paragraphs, style.font):
            raise _no_glyph(text, missing)
        return fitted(paragraphs, style, self._fonts.voice(style.font, style.weight).metrics, text)

    def _paragraphs(self, spans: Sequence[Span], style: TextStyle) -> list[Paragraph]:
        split: list[list[Span]] = [[]]
        for span in spans:
            if span.icon:
                split[-1].append(span)
                continue
            for index, text in enumerate(characters.cleaned(span.text).split("\n")):
                if index:
                    split.append([])
                # Leading spaces indent text that is set left, and would only push any other off centre.
                kept = text if split[-1] or style.align == "left" else text.lstrip(" ")
                if kept:
                    split[-1].append(replace(span, text=kept))
        filled = [index for index, row in enumerate(split) if any(s.icon or s.text.strip() for s in row)]
        rows = split[filled[0] : filled[-1] + 1] if filled else []
        language = han_language(style.language, "".join(span.text for span in spans))
        return [Paragraph(row, style, language, self._fonts, self._shaper) for row in rows]

    def _missing_from(self, paragraphs: Sequence[Paragraph], font: str) -> str:
        fonts = self._fonts
        voice = fonts.voice(font)
        found = ""
        for cluster in dict.fromkeys(cluster for paragraph in paragraphs for cluster in paragraph.missing):
            lacking = [
                c for c in cluster if not (fonts.face_for(c, voice) or fonts.system_face_for(c, voice))
            ]
            # If each part is in some font but no font has them all, the marks are at fault.
            found += "".join(lacking) or cluster[1:] or cluster
        return "".join(dict.fromkeys(found))


def _readable(spans: Sequence[Span]) -> str:
    text = "".join(f"<icon {span.icon}>" if span.icon else characters.cleaned(span.text) for span in spans)
    return text.replace(characters.SOFT_HYPHEN, "").strip().encode(errors="replace").decode()


def _no_glyph(text: str, missing: str) -> InputError:
    advice = phrase("change-character")
    if not font_files.cjk_collection():
        if any(map(characters.is_cjk, missing)):
            advice = phrase("cjk-for-script", install=phrase("install-cjk"))
        elif any(character in _SIGNS_IN_CJK for character in missing):
            advice = phrase("cjk-for-sign", install=phrase("install-cjk"))
    return InputError(
        "no-font-has-character",
        value=text,
        characters=missing.encode(errors="replace").decode(),
        codes=listed([f"U+{ord(c):04X}" for c in missing], 3),
        names=listed([unicodedata.name(c, "unnamed") for c in missing], 3),
        advice=advice,
    )
