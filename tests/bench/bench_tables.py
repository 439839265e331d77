"""Physical tables, beside Filament's cmgen."""

from harness import Bench


def job_dfg(bench: Bench) -> None:
    for size, goal, runs in ((128, 15, 31), (512, 40, 5)):
        ours = [bench.rampkit, "bake", "dfg", "--size", str(size), "-o", "out/dfg.png"]
        peer = ["cmgen", "--quiet", f"--size={size}", "--ibl-dfg=out/dfg.png"]
        bench.race(f"bake dfg at {size}x{size}", ours, [peer], goal=goal, runs=runs)


def job_other_tables(bench: Bench) -> None:
    for name in ("dfg-multiscatter", "dfg-schlick", "energy", "sheen", "skin-table", "beckmann",
                 "thin-film"):
        command = [bench.rampkit, "bake", name, "--size", "256", "-o", "out/"]
        [seconds] = bench.medians([command], runs=5)
        bench.at_most(f"bake {name} at 256x256", seconds * 1000, 1000, "ms")
        bench.at_most("its peak memory", bench.peak_megabytes(command), 200, "MB")
