"""Brings one font file to a weight and slant."""

from typing import Any

from playpress.base.diagnostics import InputError
from playpress.base.files import shown
from playpress.base.wording import did_you_mean
from playpress.text import font_files
from playpress.text.face import Face
from playpress.text.model import FontFamily

BOLD_FROM = 600

Axes = tuple[tuple[str, float], ...]


def axes_of(source: Any) -> dict[str, Any]:
    return {axis.tag: axis for axis in source.axis_infos}


def check_axes(family: FontFamily, source: Any) -> None:
    axes = axes_of(source)
    for tag, value in family.axes:
        if tag not in axes:
            hint = did_you_mean(tag, axes) if axes else None
            raise InputError("no-such-axis", hint=hint, path=shown(family.file), value=tag)
        least, most = axes[tag].min_value, axes[tag].max_value
        if not least <= value <= most:
            raise InputError(
                "axis-out-of-range", axis=tag, path=shown(family.file), value=value, least=least, most=most
            )


class Faces:
    """Styles that come to the same thing share a face, so a PDF embeds it once."""

    def __init__(self) -> None:
        self._by_style: dict[tuple[object, ...], Face] = {}
        self._by_result: dict[tuple[object, ...], Face] = {}

    def styled(
        self, source: Any, weight: float, italic: bool, fixed: Axes = (), is_bold: bool = False
    ) -> Face:
        """As near to a weight and slant as the font's axes go, with the rest imitated."""
        style = source, weight, italic, fixed, is_bold
        if style not in self._by_style:
            result = source, *_nearest(*style)
            if result not in self._by_result:
                self._by_result[result] = Face(*result)
            self._by_style[style] = self._by_result[result]
        return self._by_style[style]


def _nearest(source: Any, weight: float, italic: bool, fixed: Axes, is_bold: bool) -> tuple[Axes, bool, bool]:
    """The axes' values, and whether the slant and the boldness must be imitated."""
    axes = axes_of(source)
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
    return tuple(values.items()), slanted, weight >= BOLD_FROM > reached and not is_bold
