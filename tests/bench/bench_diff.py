"""Comparing large pictures with FLIP, beside OpenImageIO's idiff, which only subtracts them."""

from harness import Bench

DIFFERENT = (0, 1, 2)


def job_flat_diff(bench: Bench) -> None:
    # Two unlike pictures, so that no row can be passed over.
    for preset, name in (("fake-brdf-corners", "a.png"), ("iridescent", "b.png")):
        bench.run([bench.rampkit, "bake", preset, "--size", "2048", "-o", name])
    ours = [bench.rampkit, "diff", "--flat", "a.png", "b.png"]
    bench.run(ours, exits=(1,))
    bench.race("diff --flat at 2048x2048, with FLIP", ours, [["idiff", "a.png", "b.png"]], goal=2,
               runs=9, exits=DIFFERENT)
    bench.at_most("its peak memory, with the error map",
                  bench.peak_megabytes([*ours, "-o", "out/map.png"], exits=(1,)), 400, "MB")
