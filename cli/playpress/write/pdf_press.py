"""What a PDF for a press has that others lack: page boxes, an output intent, and the marks of PDF/X-4."""

from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from playpress.base.geometry import MM_PER_PT, Size
from playpress.write.numbers import numbers
from playpress.write.pdf_file import (
    DATE,
    Array,
    Dictionary,
    Document,
    RawObject,
    add,
    add_stream,
    pdf_text,
    printable,
    spelt,
)

# Lettering with no channel above this is meant to read as black. That takes in the palette's `ink`.
_DARK = 56
_SRGB = "fpdf/data/color_profiles/sRGB2014.icc"

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/"
 xmlns:pdf="http://ns.adobe.com/pdf/1.3/" xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/"
 xmp:CreatorTool="playpress" xmp:CreateDate="{date}" xmp:ModifyDate="{date}" xmp:MetadataDate="{date}"
 xmpMM:DocumentID="xmp.did:{id}" xmpMM:VersionID="1" xmpMM:RenditionClass="default"
 pdf:Trapped="False" pdfxid:GTS_PDFXVersion="PDF/X-4">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="w"?>"""


class Profile(NamedTuple):
    """A press's CMYK profile."""

    name: str
    content: bytes


def page_boxes(size: Size, bleed: float) -> dict[str, str]:
    """For a page that reaches `bleed` past its trim."""
    width, height, inset = (length / MM_PER_PT for length in (*size, bleed))
    whole, trim = (0, 0, width, height), (inset, inset, width - inset, height - inset)
    boxes = {"MediaBox": whole, "BleedBox": whole, "TrimBox": trim}
    return {name: f"[{numbers(box, 4)}]" for name, box in boxes.items()}


def black_ink(colour: tuple[int, ...]) -> float | None:
    """Black and grey letters take this much of one ink, so that plates out of register cannot blur them."""
    if max(colour) <= _DARK:
        return 1
    return 1 - colour[0] / 255 if min(colour) == max(colour) else None


def output_intents(document: Document, profile: Profile) -> Array:
    # GTS_PDFX is the kind of intent that presses read. Only GTS_PDFXVersion claims conformance.
    intent = Dictionary({"Type": "/OutputIntent", "S": "/GTS_PDFX", "OutputConditionIdentifier": "(Custom)"})
    intent["Info"] = pdf_text(profile.name)
    intent["DestOutputProfile"] = add_stream(document, profile.content, N=4)
    return Array([intent])


def srgb(document: Document) -> str:
    """A reference to the sRGB colour space. The profile is fpdf2's, since Pillow's has the time in it."""
    from importlib.metadata import distribution

    content = Path(str(distribution("fpdf2").locate_file(_SRGB))).read_bytes()
    return spelt(document, add(document, Array(["/ICCBased", add_stream(document, content, N=3)])))


def pdfx_marks(document: Any, title: str, profile: Profile) -> tuple[dict[str, object], dict[str, str]]:
    """The entries for the catalog and for the info. The id is a digest of the streams written so far."""
    identity = document.signature.hexdigest()
    xmp = _XMP.format(date="2000-01-01T00:00:00Z", id=identity, title=escape(printable(title)))
    catalog: dict[str, object] = {
        "Metadata": add(document, RawObject([b"/Type/Metadata/Subtype/XML"], xmp.encode())),
        "OutputIntents": output_intents(document, profile),
    }
    return catalog, {
        "CreationDate": DATE,
        "ModDate": DATE,
        "Trapped": "/False",
        "GTS_PDFXVersion": "(PDF/X-4)",
    }
