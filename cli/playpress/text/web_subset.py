"""A font cut down for a web page, which shapes its own text."""

from collections.abc import Iterable

from playpress.text.face import Face

_LICENCE_NAMES = {13, 14}


def web_subset(face: Face, characters: Iterable[int]) -> bytes:
    """Empty if HarfBuzz cannot cut this font."""
    import uharfbuzz as hb

    request = hb.SubsetInput()
    request.unicode_set.update(set(characters))
    request.name_id_set.update(_LICENCE_NAMES)
    request.flags = hb.SubsetFlags.NO_HINTING
    for tag, value in face.axes:
        request.pin_axis_location(face.source, tag, value)
    try:
        return bytes(hb.SubsetPlan(face.source, request).execute().blob.data)
    except (RuntimeError, MemoryError):
        return b""
