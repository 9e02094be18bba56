"""Finds and opens font files: the user's, the packaged ones and the computer's."""

import struct
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from playpress.base.diagnostics import InputError
from playpress.base.files import read_bytes, shown
from playpress.text.face import Face

_MOST_BYTES = 200_000_000
_POSTSCRIPT_NAME = 6
_OUTLINE_TABLES = frozenset({"glyf", "CFF ", "CFF2"})
_COLOUR_TABLES = frozenset({"CBDT", "COLR", "EBDT", "SVG ", "sbix"})
_NEEDED_TABLES = frozenset({"cmap", "head", "hhea", "hmtx", "maxp"})


@cache
def _packaged(package: str, name: str) -> Path | None:
    """A file of an installed package, found without running the package."""
    spec = find_spec(package)
    return Path(spec.origin).parent / name if spec and spec.origin else None


def required(package: str, name: str) -> Path:
    path = _packaged(package, name)
    if path is None or not path.exists():
        raise InputError("font-package-missing", package=package)
    return path


def cjk_collection() -> Path | None:
    """There only with the `cjk` extra."""
    return _packaged("noto_cjk_sans_otc", "NotoSansCJK-Regular.ttc")


@cache
def open_installed(path: Path, index: int = 0) -> Any:
    """A HarfBuzz face that reads only the parts of the file it needs."""
    import uharfbuzz as hb

    # HarfBuzz may not open a path outside ASCII on Windows.
    blob = hb.Blob.from_file_path(str(path)) if str(path).isascii() else hb.Blob(path.read_bytes())
    return hb.Face(blob, index)


def open_checked(path: Path) -> Any:
    """A HarfBuzz face. HarfBuzz itself accepts any bytes, and then draws nothing."""
    content = read_bytes(path, _MOST_BYTES)
    if content[:4] in (b"wOFF", b"wOF2"):
        raise InputError("font-is-woff", path=shown(path))
    if content[:4] not in (b"\0\1\0\0", b"OTTO", b"true", b"ttcf"):
        raise InputError("not-a-font", path=shown(path))
    source = _face_of(content)
    tables = _tables_of(source)
    if _is_whole(content) and tables >= _NEEDED_TABLES:
        if tables & _OUTLINE_TABLES and _has_outlines(source):
            return source
        if tables & _COLOUR_TABLES:
            raise InputError("font-has-no-outlines", path=shown(path))
        if not source.unicodes and source.glyph_count:
            raise InputError("font-not-unicode", path=shown(path))
    raise InputError("font-damaged", path=shown(path))


@lru_cache(maxsize=8)
def _face_of(content: bytes) -> Any:
    """Runs share a font, or a server would hold a copy for each until the next garbage collection."""
    import uharfbuzz as hb

    return hb.Face(hb.Blob(content))


def _tables_of(source: Any) -> set[str]:
    """None at all if a tag or name that will be read later is garbled."""
    try:
        _ = source.axis_infos, source.get_name(_POSTSCRIPT_NAME)
        return set(source.table_tags)
    except UnicodeError:
        return set()


def _is_whole(content: bytes) -> bool:
    try:
        start = struct.unpack_from(">I", content, 12)[0] if content[:4] == b"ttcf" else 0
        (count,) = struct.unpack_from(">H", content, start + 4)
        extents = [struct.unpack_from(">8xII", content, start + 12 + 16 * n) for n in range(count)]
    except struct.error:
        return False
    return all(offset + length <= len(content) for offset, length in extents)


def _has_outlines(source: Any) -> bool:
    face = Face(source)
    glyphs = (face.font.get_nominal_glyph(code) for code in source.unicodes)
    return any(glyph and face.ink[glyph] for glyph in glyphs)


@cache
def system_fonts() -> tuple[Any, ...]:
    """The computer's outline fonts that may be embedded, the plainest first."""
    try:
        from find_system_fonts_filename import get_system_fonts_filename  # type: ignore[import-untyped]

        paths = sorted(get_system_fonts_filename())
    except Exception:  # Each platform fails in its own way, and all mean that there are none to use.
        return ()
    sources = []
    for path in paths:
        try:
            source = open_installed(Path(path))
        except Exception:  # HarfBuzz's own error, or the system's.
            continue
        if _is_usable_fallback(source):
            sources.append(source)
    return tuple(sorted(sources, key=_plainest_first))


def _is_usable_fallback(source: Any) -> bool:
    tables = _tables_of(source)
    if not (tables >= _NEEDED_TABLES and tables & _OUTLINE_TABLES) or tables & {"CBDT", "sbix"}:
        return False
    forbids_embedding = int.from_bytes(source.reference_table("OS/2").data[8:10]) & 0xF == 2
    # A last-resort font has a placeholder for every character.
    return not forbids_embedding and "lastresort" not in (source.get_name(_POSTSCRIPT_NAME) or "").lower()


def _plainest_first(source: Any) -> tuple[bool, float, bool]:
    name = source.get_name(_POSTSCRIPT_NAME) or ""
    return is_italic(source), abs(own_weight(source) - 400), "Sans" not in name or "Mono" in name


def own_weight(source: Any) -> int:
    return int.from_bytes(source.reference_table("OS/2").data[4:6]) or 400


def is_italic(source: Any) -> bool:
    return bool(int.from_bytes(source.reference_table("head").data[44:46]) & 2)
