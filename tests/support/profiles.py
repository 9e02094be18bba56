"""An ICC profile for the tests."""

import itertools
import struct


def heavy_profile():
    """A press that prints every tone with equal amounts of all four inks, and so black with 400%."""

    def table(inputs, outputs, corner):
        identity = struct.pack(">9i", *(0x10000 * (n % 4 == 0) for n in range(9)))
        corners = b"".join(bytes(corner(*at)) for at in itertools.product((0, 255), repeat=inputs))
        ramp = bytes(range(256))
        return (
            b"mft1\0\0\0\0"
            + bytes([inputs, outputs, 2, 0])
            + identity
            + ramp * inputs
            + corners
            + ramp * outputs
        )

    white = struct.pack(">3i", 63190, 65536, 54061)
    tags = {
        b"wtpt": b"XYZ \0\0\0\0" + white,
        b"A2B0": table(4, 3, lambda *inks: (255 - max(inks), 128, 128)),
        b"B2A0": table(3, 4, lambda lightness, a, b: [255 - lightness] * 4),
    }
    offset, index = 132 + 12 * len(tags), b""
    for name, content in tags.items():
        index += struct.pack(">4sII", name, offset, len(content))
        offset += len(content)
    header = struct.pack(">I4xI12s12x4s28x12s48x", offset, 0x02100000, b"prtrCMYKLab ", b"acsp", white)
    return header + struct.pack(">I", len(tags)) + index + b"".join(tags.values())
