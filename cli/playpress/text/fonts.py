"""Chooses a face: from a family for a weight and slant, and from other fonts for what the family lacks."""

import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from playpress.base.diagnostics import Diagnostic, InputError, warning
from playpress.base.files import shown
from playpress.base.wording import did_you_mean
from playpress.text import font_files
from playpress.text.characters import COMMON, is_cjk, is_emoji, script_of
from playpress.text.face import Face
from playpress.text.model import ICON_HEIGHT, FontFamily, Metrics

_BOLD_FROM = 600

Axes = tuple[tuple[str, float], ...]

_CJK_FACES = {"ja": 0, "ko": 1, "zh": 2, "zh-TW": 3, "zh-HK": 4}


# Installed fonts never change, so their faces are shared between runs.
_installed_face = cache(Face)


class Voice(NamedTuple):
    """The face that a style asks for, and the weight and slant that any fallback should match."""

    face: Face
    weight: float
    italic: bool
    metrics: Metrics


@cache
def _built_in() -> dict[str, FontFamily]:
    return {
        "body": FontFamily(font_files.required("fontpkg_lexend", "files/Lexend[wght].ttf"), weight=400),
        "title": FontFamily(font_files.required("fontpkg_baloo_2", "files/Baloo2[wght].ttf"), weight=700),
    }


@cache
def _installed(source: Any, weight: float, italic: bool) -> Face:
    return _installed_face(source, *_nearest(source, weight, italic, (), False))


def _is_built_in(path: Path) -> bool:
    return any(path == family.file for family in _built_in().values())


class Fonts:
    def __init__(self, families: Mapping[str, FontFamily]) -> None:
        # Styles that come to the same thing share a face, so a PDF embeds it once.
        self._own_face = cache(Face)
        self.families = {**_built_in(), **families}
        self.warnings: dict[Any, Diagnostic] = {}
        self._sources: dict[Path, Any] = {}
        self._voices: dict[tuple[str, int | None, bool, bool], Voice] = {}
        self._fallbacks: dict[tuple[Voice, str, str], Face | None] = {}

    def load(self, name: str) -> FontFamily:
        if name not in self.families:
            raise InputError("no-such-font", value=name, nearest=did_you_mean(name, self.families))
        family = self.families[name]
        for path in (family.file, family.bold, family.italic, family.bold_italic):
            if path and path not in self._sources:
                opener = font_files.open_installed if _is_built_in(path) else font_files.open_checked
                self._sources[path] = opener(path)
        _check_axes(family, self._sources[family.file])
        return family

    def voice(self, name: str, weight: int | None = None, bold: bool = False, italic: bool = False) -> Voice:
        key = name, weight, bold, italic
        if (voice := self._voices.get(key)) is None:
            voice = self._voices[key] = self._choose(self.load(name), weight, bold, italic)
        return voice

    def _choose(self, family: FontFamily, weight: float | None, bold: bool, italic: bool) -> Voice:
        regular = self._sources[family.file]
        usual = 400 if "wght" in _axes_of(regular) else font_files.own_weight(regular)
        weight = weight or family.weight or dict(family.axes).get("wght") or usual
        if bold:
            weight = max(700, weight + 300)
        heavy = weight >= _BOLD_FROM
        italic_file = (family.bold_italic if heavy else None) or family.italic if italic else None
        path = italic_file or (family.bold if heavy else None) or family.file
        # A file that is given as the bold or the italic is used as it is, whatever it declares.
        is_bold = path in (family.bold, family.bold_italic)
        make = _installed_face if _is_built_in(path) else self._own_face
        source = self._sources[path]
        face = make(source, *_nearest(source, weight, italic and not italic_file, family.axes, is_bold))
        return Voice(face, weight, italic, _metrics_of(face))

    def face_for(self, text: str, voice: Voice, language: str = "zh") -> Face | None:
        """The first face that draws all of a word or cluster. `language` picks the forms of Han."""
        if voice.face.draws(text) and (text.isascii() or not is_emoji(text)):
            return voice.face
        key = voice, text, language
        if key not in self._fallbacks:
            faces = _packaged_faces(text, voice, language)
            face = self._fallbacks[key] = next((face for face in faces if face.draws(text)), None)
            if face and text[0].isalnum() and not is_emoji(text):
                self._warn_of_fallback(text, voice.face, face)
        return self._fallbacks[key]

    def _warn_of_fallback(self, text: str, wanted: Face, used: Face) -> None:
        """A fallback is normal for the built-in fonts, so only a layout's own font gets a warning."""
        path = next(path for path, source in self._sources.items() if source is wanted.source)
        if not _is_built_in(path) and path not in self.warnings:
            self.warnings[path] = warning(
                "fallback-font-used", font=shown(path), value=text, fallback=used.name
            )

    def system_face_for(self, text: str, voice: Voice) -> Face | None:
        # A private-use character means something different in each font.
        if any(unicodedata.category(character) in ("Co", "Cs") for character in text):
            return None
        for source in font_files.system_fonts():
            if _installed(source, 400, False).draws(text):
                face = _installed(source, voice.weight, voice.italic)
                if source not in self.warnings:
                    self.warnings[source] = warning("system-font-used", value=text, font=face.name)
                return face
        return None


def han_language(language: str, text: str) -> str:
    """Han characters differ a little by country. If the language does not say which, nearby letters do."""
    first, *rest = language.lower().split("-")
    if first in ("ja", "ko"):
        return first
    if first in ("zh", "yue"):
        if "hans" in rest:
            return "zh"
        if first == "yue" or "hk" in rest or "mo" in rest:
            return "zh-HK"
        return "zh-TW" if "hant" in rest or "tw" in rest else "zh"
    scripts = set() if text.isascii() else set(map(script_of, text))
    return "ja" if scripts & {"Hira", "Kana"} else "ko" if "Hang" in scripts else "zh"


def _packaged_faces(text: str, voice: Voice, language: str) -> Iterator[Face]:
    noto = font_files.required("manimgx_fonts", "")
    emoji = noto / "NotoEmoji[wght].ttf"

    def face(path: Path, index: int = 0) -> Face:
        source = font_files.open_installed(path, index)
        return _installed(source, voice.weight, voice.italic and path != emoji)

    if is_emoji(text):
        # A family with emoji of its own keeps them; one with only a plain digit or heart does not.
        if text[0] >= "\U0001f000":
            yield voice.face
        yield face(emoji)
        yield voice.face
    yield face(_built_in()["body"].file)
    cjk = font_files.cjk_collection()
    if cjk and is_cjk(text[0]):
        yield face(cjk, _CJK_FACES[language])
    yield from map(face, _noto_files(noto, script_of(text[0]), voice.italic))
    yield face(emoji)
    if cjk:
        yield face(cjk, _CJK_FACES[language])


@cache
def _noto_files(folder: Path, script: str, italic: bool) -> list[Path]:
    """The script's own font first, since several have a few letters of another's."""
    from fontTools.unicodedata import script_name

    own = "NotoSansSymbols" if script == COMMON else f"NotoSans{script_name(script, '')}"
    general = ["NotoSans-Italic", "NotoSans"] if italic else ["NotoSans"]
    first = [*general, own] if script in (COMMON, "Latn", "Grek", "Cyrl") else [own, *general]
    files = {path.name.partition("[")[0]: path for path in sorted(folder.glob("NotoSans*.ttf"))}
    names = dict.fromkeys([*first, *(name for name in files if "Italic" not in name)])
    return [files[name] for name in names if name in files]


def _axes_of(source: Any) -> dict[str, Any]:
    return {axis.tag: axis for axis in source.axis_infos}


def _check_axes(family: FontFamily, source: Any) -> None:
    axes = _axes_of(source)
    for tag, value in family.axes:
        if tag not in axes:
            hint = did_you_mean(tag, axes) if axes else None
            raise InputError("no-such-axis", hint=hint, path=shown(family.file), value=tag)
        least, most = axes[tag].min_value, axes[tag].max_value
        if not least <= value <= most:
            raise InputError(
                "axis-out-of-range", axis=tag, path=shown(family.file), value=value, least=least, most=most
            )


def _nearest(source: Any, weight: float, italic: bool, fixed: Axes, is_bold: bool) -> tuple[Axes, bool, bool]:
    """The axes' values, and whether the slant and the boldness must be imitated."""
    axes = _axes_of(source)
    wanted = {**dict(fixed), "wght": weight}
    slanted = italic and not font_files.is_italic(source)
    if slanted and "ital" in axes:
        wanted["ital"], slanted = 1, False
    elif slanted and "slnt" in axes and axes["slnt"].min_value < 0:
        wanted["slnt"], slanted = -12, False
    values = {
        tag: min(max(wanted.get(tag, axis.default_value), axis.min_value), axis.max_value)
        for tag, axis in axes.items()
    }
    reached = values.get("wght", font_files.own_weight(source))
    return tuple(values.items()), slanted, weight >= _BOLD_FROM > reached and not is_bold


def _metrics_of(face: Face) -> Metrics:
    above, below = face.reach("ÉÅÑhgjpy(Ç")
    middle = face.cap_height / 2
    return Metrics(
        face.cap_height, max(above, ICON_HEIGHT / 2 + middle), max(below, ICON_HEIGHT / 2 - middle)
    )
