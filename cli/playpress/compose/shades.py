"""Works out the colours that go with a changed one, in OKLCH, where equal steps look equal."""

from functools import lru_cache

from coloraide import Color

from playpress.compose.scene import Colour

# Less chroma than this is a white, grey or black.
_NEUTRAL = 0.008
# Degrees of hue within which one colour is a shade or tint of another.
_SIMILAR_HUE = 40
# WCAG's floors for large text and for small.
LEAST_CONTRAST, _GOOD_CONTRAST = 3, 4.5
_LIGHTNESS_STEP = 0.02


def is_neutral(colour: Colour) -> bool:
    return _lch(colour)[1] < _NEUTRAL


def has_similar_hue(first: Colour, second: Colour) -> bool:
    (_, chroma, hue), (_, other_chroma, other_hue) = _lch(first), _lch(second)
    return min(chroma, other_chroma) >= _NEUTRAL and abs(_hue_change(hue, other_hue)) <= _SIMILAR_HUE


def distance(first: Colour, second: Colour) -> float:
    return Color(first).delta_e(second, method="ok")


@lru_cache(maxsize=1024)
def shifted(shade: Colour, old: Colour, new: Colour) -> Colour:
    """What is to `new` as `shade` is to `old`. A colour that is no shade or tint of `old` stays as it is."""
    if shade in (old, new):
        return new
    if not has_similar_hue(shade, old):
        return shade
    (light, chroma, hue), (old_light, old_chroma, old_hue) = _lch(shade), _lch(old)
    new_light, new_chroma, new_hue = _lch(new)
    if light <= old_light:
        light *= new_light / old_light
    else:
        # A tint of a darker colour stays nearly as pale, since it is written on, or is there to save ink.
        strength = (1 - light) / (1 - old_light)
        light += (new_light - old_light) * (strength if new_light > old_light else strength**3)
    # Yellow's shade leans to orange, but the same lean would turn blue's green.
    lean = _hue_change(old_hue, hue) * max(0, 1 - abs(_hue_change(old_hue, new_hue)) / (2 * _SIMILAR_HUE))
    # The root keeps a gentle colour's tints from turning grey; a grey's own must stay so.
    return _from_lch(light, min(chroma * (new_chroma / old_chroma) ** 0.5, 1.5 * new_chroma), new_hue + lean)


@lru_cache(maxsize=1024)
def readable_on(colour: Colour, background: Colour, ink: Colour) -> Colour:
    """`colour` if it can be read on `background`, or else a darker or lighter one that can."""
    behind = Color(background)
    if behind.contrast(colour) >= LEAST_CONTRAST:
        return colour
    light, chroma, hue = _lch(colour)
    if chroma < _NEUTRAL or colour == ink:
        return max(ink, "#ffffff", key=behind.contrast)
    chroma = max(chroma, _lch(background)[1])
    step = _LIGHTNESS_STEP if behind.contrast("white") > behind.contrast("black") else -_LIGHTNESS_STEP
    while behind.contrast(colour) < _GOOD_CONTRAST and 0 <= light <= 1:
        light += step
        colour = _from_lch(light, chroma, hue)
    return colour


@lru_cache(maxsize=1024)
def _lch(colour: Colour) -> tuple[float, ...]:
    return tuple(Color(colour).convert("oklch").coords(nans=False))


def _from_lch(light: float, chroma: float, hue: float) -> Colour:
    colour = Color("oklch", [light, chroma, hue]).convert("srgb")
    return colour.to_string(hex=True, fit={"method": "raytrace", "pspace": "oklch"})


def _hue_change(start: float, end: float) -> float:
    return (end - start + 180) % 360 - 180
