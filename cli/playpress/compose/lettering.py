"""Draws text, in the layout's fonts and with its inline icons; and a draft's labelled placeholders."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from operator import itemgetter
from typing import Any

from msgspec.structs import replace

from playpress.art import Art
from playpress.base import files, geometry, limits
from playpress.base.diagnostics import Findings, InputError, LimitError, at_place
from playpress.base.geometry import MM_PER_PT, Size, transform
from playpress.base.wording import did_you_mean
from playpress.compose.boxes import Box
from playpress.compose.curving import curved, length_of
from playpress.compose.palette import Palette
from playpress.compose.pictures import Pictures
from playpress.compose.rich_text import read_markup, with_keywords
from playpress.compose.scene import Group, Image, Layer, Node, Shape, Stroke, TextRun
from playpress.compose.shrinking import SharedSizes
from playpress.spec import Layout
from playpress.spec.expressions import Env
from playpress.spec.grammar import TEXTS
from playpress.spec.model import Settings
from playpress.text import FontFamily, Span, TextBlock, TextStyle, Typesetter

SMALLEST_PT = 6
# In ems, right and down.
_SHADOW_SHIFT = 0.05
_STYLE_KEYS = (
    "font",
    "weight",
    "pt",
    "align",
    "valign",
    "leading",
    "tracking",
    "wrap",
    "break_words",
    "hyphenate",
)
_style_values = itemgetter(*_STYLE_KEYS, "min_pt", "size")
_FONT_FILES = ("file", "bold", "italic", "bold_italic")
_LABEL = {name: key.default for name, key in TEXTS["text"].items()} | {
    "pt": 10,
    "min_pt": 2,
    "break_words": True,
}
_DASHES = Stroke("#777777", 0.3, (1.2, 1.2))


def font_families(layout: Layout, env: Env) -> dict[str, FontFamily]:
    families = {}
    for name, entry in layout.fonts.items():
        values = entry(env)
        with at_place(entry.place):
            paths = {key: files.find(values[key], layout.folder) for key in _FONT_FILES if values[key]}
        if "file" not in paths:
            raise InputError("font-needs-file", entry.place, value=name)
        families[name] = FontFamily(**paths, weight=values["weight"], axes=values["axes"])
    return families


def _shadow_of(text: TextRun, colour: str) -> TextRun:
    return replace(
        text, fill=colour, outline=text.outline and replace(text.outline, colour=colour), layer="shadow"
    )


class Lettering:
    def __init__(
        self,
        layout: Layout,
        env: Env,
        typesetter: Typesetter,
        palette: Palette,
        pictures: Pictures,
        findings: Findings,
    ) -> None:
        self.shared = SharedSizes()
        self._icons = layout.icons
        self._language = layout.language
        self._env = env
        self._typesetter = typesetter
        self._palette = palette
        self._pictures = pictures
        self._findings = findings
        self._styles: dict[object, TextStyle] = {}
        self._warnings = typesetter.warnings
        self._warned = len(self._warnings)
        for name, entry in layout.fonts.items():
            with at_place(entry.place):
                typesetter.load(name)

    def draw(self, values: Mapping[str, Any], settings: Settings) -> Box:
        place = settings.place_of("value" if values["rich"] is None else "rich")
        try:
            spans = self._spans(values, settings)
            if (style := self._styles.get(key := _style_values(values))) is None:
                style = self._styles[key] = self._style(values, settings)
            if values["path"]:
                style = replace(style, width=length_of(values["path"]), height=None, wrap=False)
            if values["same_size"] and (most := self.shared.most(("text", values["same_size"]))) < style.pt:
                style = replace(style, pt=most, min_pt=min(style.min_pt, most))
            block = self._typesetter.set(spans, style)
            if values["max_size"] != (None, None):
                block = self._within(block, spans, style, *values["max_size"])
        except InputError as error:
            raise error.at(place) from None
        if values["same_size"]:
            self.shared.note(("text", values["same_size"]), block.pt)
        if len(self._warnings) > self._warned:
            self._findings.add(*(problem.at(place) for problem in list(self._warnings)[self._warned :]))
            self._warned = len(self._warnings)
        fill = self._palette.solid(values["fill"] or "ink", "line", settings.place_of("fill"))
        outline = None
        if values["stroke"] and (colour := self._palette.line(values["stroke"], settings.place_of("stroke"))):
            # Half of a stroke is hidden behind the letter.
            outline = Stroke(colour, 2 * values["stroke_width"]) if values["stroke_width"] else None
        is_layered = outline and (len(block.runs) > 1 or values["path"])
        layers: tuple[Layer, ...] = ("outline", "fill") if is_layered else ("both",)
        nodes: list[TextRun | Image] = [
            TextRun(placed.run, placed.x, placed.y, block.pt, placed.colour or fill, outline, place, layer)
            for layer in layers
            for placed in block.runs
        ]
        nodes += [Image(self._icon(icon.name), icon.box, place) for icon in block.icons]
        if values["path"] or values["shadow"]:
            return self._decorated(nodes, block, values, settings)
        return Box(nodes[0] if len(nodes) == 1 else Group(tuple(nodes)), block.width, block.height)

    def _decorated(
        self, nodes: list[TextRun | Image], block: TextBlock, values: Mapping[str, Any], settings: Settings
    ) -> Box:
        def placed(nodes: list[TextRun | Image]) -> tuple[Sequence[Node], Size]:
            return curved(nodes, values["path"]) if values["path"] else (nodes, (block.width, block.height))

        letters, size = placed(nodes)
        shadow = values["shadow"]
        if shadow and (colour := self._palette.line(shadow["colour"], settings.place_of("shadow"))):
            shadows, _ = placed(
                [_shadow_of(n, colour) for n in nodes if isinstance(n, TextRun) and n.layer != "fill"]
            )
            shift = shadow.get("at") or (block.pt * MM_PER_PT * _SHADOW_SHIFT,) * 2
            letters = [Group(tuple(shadows), transform(*shift), opacity=shadow.get("opacity", 1)), *letters]
        return Box(Group(tuple(letters)), *size)

    def _within(
        self,
        block: TextBlock,
        spans: tuple[Span, ...],
        style: TextStyle,
        widest: float | None,
        tallest: float | None,
    ) -> TextBlock:
        if widest is not None and style.width is None and block.width > widest:
            style = replace(style, width=widest, wrap=False)
            block = self._typesetter.set(spans, style)
        if tallest is not None and style.height is None and block.height > tallest:
            block = self._typesetter.set(spans, replace(style, height=tallest))
        return block

    def _spans(self, values: Mapping[str, Any], settings: Settings) -> tuple[Span, ...]:
        if len(values["value"] or values["rich"] or "") > limits.TEXT_CHARACTERS:
            raise LimitError("text-too-long", most=limits.TEXT_CHARACTERS)
        plain = Span(str(values["value"] or ""), values["bold"], values["italic"])
        if values["rich"] is None and not values["keywords"]:
            return (plain,)

        def colour_of(name: str) -> str:
            return self._palette.solid(name, "line", settings.place_of("value" if plain.text else "rich"))

        spans: tuple[Span, ...] = (plain,)
        if values["rich"] is not None:
            spans = read_markup(values["rich"], plain, colour_of, self._icon_span)
        if values["keywords"]:
            styled = with_keywords(spans, values["keywords"], colour_of, self._icon_span)
            spans = tuple(span for span in styled if span.text or span.icon)
        return spans

    def _icon_span(self, name: str) -> Span:
        return Span("", icon=name, icon_aspect=self._icon(name).aspect)

    def _style(self, values: Mapping[str, Any], settings: Settings) -> TextStyle:
        if (font := values["font"]) not in (fonts := self._typesetter.font_names):
            nearest = did_you_mean(font, sorted(fonts))
            raise InputError("no-such-font", settings.place_of("font"), value=font, nearest=nearest)
        pt = values["pt"]
        min_pt = min(pt, values["min_pt"] or max(pt / 2, SMALLEST_PT))
        width, height = values["size"]
        keys = {key: values[key] for key in _STYLE_KEYS}
        return TextStyle(min_pt=min_pt, width=width, height=height, language=self._language, **keys)

    def _icon(self, name: str) -> Art:
        if name not in self._icons:
            raise InputError("no-such-icon", value=name, nearest=did_you_mean(name, self._icons))
        return self._pictures.load(self._icons[name](self._env), self._icons[name])


def placeholder(values: Mapping[str, Any], settings: Settings, lettering: Lettering) -> Box:
    """A dashed box with the file's name. A side of `auto` makes it square."""
    width, height = values["size"]
    width, height = width or height or 20, height or width or 20
    nodes: list[Node] = [
        Shape(geometry.rectangle(geometry.centred(width, height)), "#eeeeee", _DASHES, settings.place)
    ]
    label = {
        **_LABEL,
        "value": values["file"] or "?",
        "size": (width * 0.86, height * 0.86),
        "fill": "#444444",
    }
    # The warning has the name too, so a box that is too small for it does without.
    with suppress(InputError):
        nodes.append(lettering.draw(label, settings).node)
    return Box(Group(tuple(nodes)), width, height)
