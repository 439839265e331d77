"""Seeded presets and gradient files of any length."""

import random
import struct
from collections.abc import Callable

generator = random.Random(2)


def hex_color() -> str:
    return f"#{generator.randrange(1 << 24):06x}"


def colors(count: int) -> str:
    return "[" + ", ".join(f'"{hex_color()}"' for _ in range(count)) + "]"


def layers(count: int) -> str:
    return "layers: [" + "{formula: u * v, blend: overlay, opacity: 0.3}, " * count + "]"


def channels(separator: str) -> str:
    return separator.join(f"{generator.random():.4f}" for _ in range(3))


def css(count: int) -> bytes:
    return f"a {{ background: linear-gradient({colors(count)[1:-1]}) }}".replace('"', "").encode()


def ggr(count: int) -> bytes:
    segments = [f"{i / count} {(i + 0.4) / count} {(i + 1) / count} "
                f"{channels(' ')} 1 {channels(' ')} 1 0 0" for i in range(count)]
    return "\n".join(["GIMP Gradient", str(count), *segments]).encode()


def svg(count: int) -> bytes:
    stops = "".join(f'<stop offset="{i / count}" stop-color="{hex_color()}"/>'
                    for i in range(count))
    return f'<svg><linearGradient id="a">{stops}</linearGradient></svg>'.encode()


def tres(count: int) -> bytes:
    offsets = ", ".join(str(i / count) for i in range(count))
    values = ", ".join(channels(", ") + ", 1" for _ in range(count))
    return ('[gd_resource type="Gradient" format=3]\n[resource]\n'
            f"offsets = PackedFloat32Array({offsets})\n"
            f"colors = PackedColorArray({values})\n").encode()


def unity(count: int) -> bytes:
    """Unity's gradients have at most eight keys, so this holds many gradients."""
    keys = "".join(f"    key{i}: {{r: {i / 8}, g: 0.5, b: {i % 2}, a: 1}}\n"
                   f"    ctime{i}: {i * 9362}\n    atime{i}: {i * 9362}\n" for i in range(8))
    gradients = "".join(f"  ramp{i}:\n    serializedVersion: 2\n{keys}    m_Mode: 0\n"
                        "    m_NumColorKeys: 8\n    m_NumAlphaKeys: 2\n" for i in range(count // 8))
    return f"%YAML 1.1\n--- !u!114 &1\nMonoBehaviour:\n{gradients}".encode()


def grd(count: int) -> bytes:
    """Version 3."""
    stops = b"".join(struct.pack(">IIH4HH", i * 4096 // count, 50, 0,
                                 *(generator.randrange(1 << 16) for _ in range(3)), 0, 0)
                     for i in range(count))
    opaque = struct.pack(">HIIH", 1, 0, 50, 255)
    return b"8BGR" + struct.pack(">HHB1sH", 3, 1, 1, b"a", count) + stops + opaque + bytes(6)


def gpl(count: int) -> bytes:
    rows = (" ".join(str(generator.randrange(256)) for _ in range(3)) for _ in range(count))
    return "\n".join(["GIMP Palette", *rows]).encode()


def hex_palette(count: int) -> bytes:
    return "\n".join(hex_color()[1:] for _ in range(count)).encode()


def ase(count: int) -> bytes:
    swatches = b"".join(struct.pack(">HIHH4s3fH", 1, 22, 1, 0, b"RGB ",
                                    *(generator.random() for _ in range(3)), 2)
                        for _ in range(count))
    return b"ASEF" + struct.pack(">HHI", 1, 0, count) + swatches


GRADIENT_FILES: dict[str, Callable[[int], bytes]] = {
    "css": css, "ggr": ggr, "svg": svg, "tres": tres, "asset": unity, "grd": grd, "gpl": gpl,
    "hex": hex_palette, "ase": ase,
}
