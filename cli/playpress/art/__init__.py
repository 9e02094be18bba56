"""Pictures: reads SVG, PDF and raster files, recolours them, and readies them for each kind of output."""

from playpress.art.library import ArtLibrary
from playpress.art.model import Art, Framing, RasterArt, Recolouring, VectorArt
from playpress.art.pdf_objects import verify
from playpress.art.standalone import data_uri

__all__ = [
    "Art",
    "ArtLibrary",
    "Framing",
    "RasterArt",
    "Recolouring",
    "VectorArt",
    "data_uri",
    "verify",
]
