"""Standard papers and cards, in millimetres, upright."""

from playpress.base.geometry import Size

PAPERS: dict[str, Size] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "a5": (148, 210),
    "a3": (297, 420),
    "tabloid": (279.4, 431.8),
}

CARD_SIZES: dict[str, Size] = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "mini-us": (41, 63),
    "mini-euro": (44, 68),
    "euro": (59, 92),
    "tarot": (69.85, 120.65),
    "jumbo": (88.9, 139.7),
    "square": (63.5, 63.5),
    "domino": (44.45, 88.9),
    "business": (50.8, 88.9),
}
