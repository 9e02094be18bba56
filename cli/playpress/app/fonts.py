"""The games' two fonts, cut down for the page. Other letters come from the reader's own fonts."""

from playpress.text.fonts import Fonts

_LATIN = (*range(0x20, 0x7F), *range(0xA0, 0x100))
_LICENCE_NAMES = {13, 14}


def web_font(name: str, text: str) -> bytes:
    """`name` is "title" or "body". It has Latin-1 and the letters of `text`."""
    import uharfbuzz as hb

    face = Fonts({}).voice(name).face
    request = hb.SubsetInput()
    request.unicode_set.update({*_LATIN, *map(ord, text)})
    request.name_id_set.update(_LICENCE_NAMES)
    request.flags = hb.SubsetFlags.NO_HINTING
    for tag, value in face.axes:
        request.pin_axis_location(face.source, tag, value)
    return bytes(hb.SubsetPlan(face.source, request).execute().blob.data)
