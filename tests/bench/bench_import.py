"""Importing, beside a bake of one ramp, and matching a ball."""

import random

from harness import Bench


def gimp_gradient(segments: int) -> str:
    """Curves that a preset cannot name, so that they must be fitted."""
    generator = random.Random(1)
    colors = [" ".join(f"{generator.random():.6f}" for _ in range(3)) for _ in range(segments + 1)]
    lines = [f"{i / segments:.6f} {(i + 0.4) / segments:.6f} {(i + 1) / segments:.6f} "
             f"{colors[i]} 1 {colors[i + 1]} 1 2 0" for i in range(segments)]
    return "\n".join(["GIMP Gradient", str(segments), *lines])


def job_import(bench: Bench) -> None:
    (bench.folder / "ramp.yaml").write_text("gradient: [navy, tan]\n")
    (bench.folder / "sine.ggr").write_text(gimp_gradient(4))
    (bench.folder / "sheet.css").write_text("a { background: linear-gradient(navy, red, tan) }")
    for name in ("sketch.png", "sketch.tga"):
        bench.run([bench.rampkit, "bake", "sketch", "-o", name])
    inputs = {"a curved ramp texture": "sketch.png", "the same as a TGA": "sketch.tga",
              "a GIMP gradient": "sine.ggr", "a style sheet": "sheet.css"}
    imports = [[bench.rampkit, "import", name, "-o", "out/"] for name in inputs.values()]
    bake_time, *times = bench.medians(
        [[bench.rampkit, "bake", "ramp.yaml", "-o", "out/ramp.png"], *imports], runs=51)
    for what, seconds in zip(inputs, times):
        bench.at_most(f"import {what}", seconds / bake_time, 5, "times one bake")


def job_match_ball(bench: Bench) -> None:
    bench.run([bench.rampkit, "preview", "fake-brdf-corners", "--size", "1024", "--samples", "1",
               "-o", "ball.png"])
    (bench.folder / "brdf.yaml").write_text(
        "model: fake-brdf\nmatch: {sphere: ball.png, light: [0.5, 0.6, 0.62]}\n")
    ours = [bench.rampkit, "bake", "brdf.yaml", "-o", "out/brdf.png"]
    [seconds] = bench.medians([ours], runs=5)
    bench.at_most("match a 1024x1024 ball to a 256x256 fake BRDF", seconds * 1000, 1000, "ms")
    bench.at_most("its peak memory", bench.peak_megabytes(ours), 300, "MB")
