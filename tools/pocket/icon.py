"""The icon for the home screen: the four of coins, on a green cloth."""

import math
import struct
import zlib

CLOTH = "#1f5c3d"
_GOLD = "#e8c252"
_RIM = "#855d00"
# These are shares of the icon's side. A phone may crop the icon to a circle, which spares them.
_COIN_FROM_MIDDLE = 0.16
_RINGS = ((0.035, _RIM), (0.085, _GOLD), (0.1, _RIM), (0.135, _GOLD))


def _colour_at(x: float, y: float) -> str:
    from_coin = math.hypot(abs(x - 0.5) - _COIN_FROM_MIDDLE, abs(y - 0.5) - _COIN_FROM_MIDDLE)
    for radius, colour in _RINGS:
        if from_coin < radius:
            return colour
    return CLOTH


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def icon_as_png(side: int) -> bytes:
    rows = bytearray()
    for y in range(side):
        rows.append(0)  # PNG's "no filter"
        for x in range(side):
            colour = _colour_at((x + 0.5) / side, (y + 0.5) / side)
            rows += bytes.fromhex(colour.removeprefix("#"))
    eight_bit_rgb = bytes([8, 2, 0, 0, 0])
    header = _chunk(b"IHDR", struct.pack(">II", side, side) + eight_bit_rgb)
    pixels = _chunk(b"IDAT", zlib.compress(rows, 9))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + _chunk(b"IEND", b"")
