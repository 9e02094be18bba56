"""Gives each run of an SVG's text a font that travels with it, so that it looks the same everywhere."""

import re
import unicodedata
from functools import cached_property
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from playpress.art.model import Typeface
from playpress.art.svg_xml import Svg
from playpress.base.diagnostics import InputError
from playpress.text import Face, FontFamily, font_files
from playpress.text.characters import clusters
from playpress.text.fonts import Fonts, Voice
from playpress.text.subset import subset_characters

_WEIGHTS = {"bold": 700, "bolder": 700, "lighter": 300}
_STYLE_WORDS = {"light": 300, "regular": 400, "medium": 500, "semibold": 600, "bold": 700, "extrabold": 800}
_ANY_SANS = ("sansserif", "sans", "systemui")


class SvgFonts:
    """The fonts in a project's folder, and the packaged ones. Paths that are read go into `files`."""

    def __init__(self, root: Path, files: set[Path]) -> None:
        self._root, self._files = root, files

    def set_text(self, svg: Svg) -> tuple[Typeface, ...]:
        root = svg.root
        runs: list[tuple[Element, Face]] = []
        for text in list(root.iter("text")):
            first = len(runs)
            self._split(text, text.attrib.copy(), runs, svg)
            if _is_complex("".join(text.itertext()), len(runs) - first):
                raise InputError("svg-complex-text", picture=svg.name)
        # Typst shapes a whole line in each of its fonts, and shaping may join or split letters.
        words = " ".join(span.text or "" for span, _ in runs)
        characters = {
            " ",
            *words,
            *unicodedata.normalize("NFC", words),
            *unicodedata.normalize("NFKD", words),
        }
        typefaces = {
            face: _typeface(face, characters, svg) for face in dict.fromkeys(face for _, face in runs)
        }
        for element in root.iter():
            for name in ("font-family", "font-weight", "font-style", "font-stretch"):
                element.attrib.pop(name, None)
        for span, face in runs:
            span.set("font-family", typefaces[face].family)
            root.attrib.setdefault("font-family", typefaces[face].family)
        return tuple(typefaces.values())

    def _split(
        self, element: Element, style: dict[str, str], runs: list[tuple[Element, Face]], svg: Svg
    ) -> None:
        """Wrap the element's words in spans of one font each."""
        style = style | element.attrib

        def spans(words: str | None) -> list[Element]:
            if not words:
                return []
            voice = self._voice(style, svg, is_blank=words.isspace())
            made: list[Element] = []
            for cluster in clusters(words):
                keeps_font = made and cluster.isspace() and _has_right_to_left(made[-1].text or "")
                face = runs[-1][1] if keeps_font else self._face(cluster, voice, svg)
                if not made or face is not runs[-1][1]:
                    made.append(Element("tspan"))
                    runs.append((made[-1], face))
                made[-1].text = (made[-1].text or "") + cluster
            return made

        children, element.text = spans(element.text), None
        for child in element:
            self._split(child, style, runs, svg)
            children += [child, *spans(child.tail)]
            child.tail = None
        element[:] = children

    def _face(self, cluster: str, voice: Voice, svg: Svg) -> Face:
        if cluster.isspace():
            return voice.face
        face = self._fonts.face_for(cluster, voice)
        if face is None:
            raise InputError("svg-character-missing", picture=svg.name, value=cluster)
        if face.slanted or face.emboldened:
            svg.findings.warn(
                "svg-font-lacks-italic" if face.slanted else "svg-font-lacks-bold",
                picture=svg.name,
                font=face.name,
            )
        return face

    def _voice(self, style: dict[str, str], svg: Svg, is_blank: bool) -> Voice:
        weight_text = style["font-weight"]
        weight = (
            int(weight_text) if re.fullmatch(r"[0-9]{1,4}", weight_text) else _WEIGHTS.get(weight_text, 400)
        )
        italic = style["font-style"].startswith(("italic", "oblique"))
        wanted = [family.strip(" '\"") for family in style["font-family"].split(",")]
        for family in wanted:
            # Illustrator names a font with its style, as in "Lexend-Bold".
            stem, _, word = family.rpartition("-")
            if _key(family) not in self._families and word.lower() in _STYLE_WORDS:
                family, weight = stem, _STYLE_WORDS[word.lower()]
            if _key(family) in self._families:
                break
        else:
            family = "Lexend"
        if not is_blank and family not in (wanted[0], wanted[0].rpartition("-")[0]):
            used = "Lexend" if _key(family) in _ANY_SANS else family
            svg.findings.warn("svg-font-replaced", picture=svg.name, value=wanted[0], font=used)
        path = min(self._families[_key(family)], key=lambda font: _mismatch(font[1], weight, italic))[0]
        if path.is_relative_to(self._root.resolve()):
            self._files.add(path)
        self._fonts.families.setdefault(str(path), FontFamily(path))
        return self._fonts.voice(str(path), weight, italic=italic)

    @cached_property
    def _fonts(self) -> Fonts:
        return Fonts({})

    @cached_property
    def _families(self) -> dict[str, list[tuple[Path, Any]]]:
        """Font files by each name that they go by. The project's own come first."""
        root = self._root.resolve()
        nearby = (path for depth in range(3) for path in sorted(root.glob("*/" * depth + "*.[oOtT][tT][fF]")))
        own = [path.resolve() for path in nearby if path.is_file() and path.resolve().is_relative_to(root)]
        lexend, baloo = (self._fonts.families[name].file for name in ("body", "title"))
        noto = sorted(font_files.required("manimgx_fonts", "").glob("*.ttf"))
        families: dict[str, list[tuple[Path, Any]]] = {}
        for path in [*own, lexend, baloo, *noto]:
            try:
                source = font_files.open_checked(path) if path in own else font_files.open_installed(path)
            except InputError:
                continue  # If it was wanted, it is reported as missing.
            for name in {_key(source.get_name(kind) or "") for kind in (1, 4, 6, 16)} - {""}:
                families.setdefault(name, []).append((path, source))
        return families | dict.fromkeys(_ANY_SANS, families["lexend"])


def _is_complex(words: str, runs: int) -> bool:
    """Whether this is text of a kind that Typst is known to garble."""
    letters = unicodedata.normalize("NFC", words).replace("\ufe0f", "")
    has_marks = any(unicodedata.category(letter).startswith("M") for letter in letters)
    return has_marks or (runs > 1 and _has_right_to_left(words))


def _has_right_to_left(words: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in words)


def _mismatch(source: Any, weight: int, italic: bool) -> tuple[bool, int]:
    is_variable = any(axis.tag == "wght" for axis in source.axis_infos)
    off = 0 if is_variable else abs(font_files.own_weight(source) - weight)
    return font_files.is_italic(source) != italic, off


def _key(family: str) -> str:
    return re.sub(r"[\s_-]", "", family).lower()


def _typeface(face: Face, characters: set[str], svg: Svg) -> Typeface:
    """A static font of just these characters, under a name that no other font has."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.ttLib import TTFont

    try:
        content = subset_characters(face, map(ord, characters))
        family = f"art{sha256(content).hexdigest()[:16]}"
        font = TTFont(BytesIO(content), recalcTimestamp=False, recalcBBoxes=False)
        names = {"familyName": family, "styleName": "Regular", "fullName": family, "psName": face.name}
        FontBuilder(font=font).setupNameTable(names | {"copyright": face.source.get_name(0) or ""}, mac=False)
        font.save(file := BytesIO())
    except Exception as error:  # each library has its own kinds
        raise InputError("svg-font-damaged", picture=svg.name, font=face.name) from error
    return Typeface(family, file.getvalue())
