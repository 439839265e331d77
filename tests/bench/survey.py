"""Usage: survey.py RAMPKIT [WORD]

Times every source, format, command and model at three sizes, then at ten times the usual counts.
It has no goals: it is for finding outliers, and work that grows faster than the job. WORD picks
the parts whose names hold it.
"""

import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from bench_bake import write_presets
from harness import Bench, Command
from survey_inputs import GRADIENT_FILES, colors, hex_color, layers

SIZES = ("256x4", "256x256", "2048x2048")
FOUND = (0, 1)


def words(command: str, size: str) -> Command:
    return command.replace("SIZE", size).split()


def milliseconds(bench: Bench, command: Command, runs: int = 3) -> float:
    return bench.medians([command], runs, FOUND)[0] * 1000


def print_row(*cells: str) -> None:
    print(f"| {' | '.join(cells)} |", flush=True)


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|---" * len(cells) + "|")


def begin_sizes(bench: Bench, title: str) -> None:
    print_heading(f"{title}, ms", *SIZES, "ns a texel", "peer", "its time over rampkit's")
    for size in SIZES:
        for preset, name in (("jade", size), ("pearl", f"other-{size}")):
            bench.run([bench.rampkit, "bake", preset, "--size", size, "--engine", "unity",
                       "-o", f"{name}.png"])


def print_sizes(name: str, times: Sequence[float], peer: str = "", ratios: str = "") -> None:
    print_row(name, *(f"{time:.0f}" for time in times), f"{times[-1] * 1e6 / 2048**2:.0f}",
              peer, ratios)


def time_sizes(bench: Bench, name: str, ours: str, peer: str = "") -> None:
    """Each command is one string, in which SIZE stands for the size."""
    times = [milliseconds(bench, [bench.rampkit, *words(ours, size)]) for size in SIZES]
    if not peer:
        return print_sizes(name, times)
    ratios = [milliseconds(bench, words(peer, size), runs=1) / time
              for size, time in zip(SIZES, times)]
    print_sizes(name, times, f"`{peer.split()[0]}`", ", ".join(f"{r:.1f}" for r in ratios))


def swatches(columns: int, rows: int) -> str:
    """ImageMagick's words for a picture with one random colour a pixel."""
    lines = ["( " + "".join(f"xc:{hex_color()} " for _ in range(columns)) + "+append )"
             for _ in range(rows)]
    return " ".join(lines) + " -append"


def survey_sources(bench: Bench) -> None:
    begin_sizes(bench, "bake a source")
    in_lab = "-colorspace Lab -filter Catrom -resize SIZE! -colorspace sRGB"
    blended = "-size SIZE gradient: " + "gradient: -compose overlay -composite " * 2
    for name, preset, peer in (
        ("`gradient`", f"gradient: {{space: oklch, ease: spline, stops: {colors(8)}}}",
         f"{swatches(8, 1)} {in_lab}"),
        ("`gradient` along an expression",
         f"gradient: {{space: oklab, along: u*v, stops: {colors(8)}}}",
         f"-size SIZE radial-gradient: ( -size 1x1 {swatches(8, 1)} ) -clut"),
        ("`rows`", f"rows: [{colors(3)}, {colors(3)}]", ""),
        ("`grid`", f"grid: {{space: oklab, ease: spline, colors: [{colors(3)}, {colors(3)}]}}",
         f"{swatches(3, 2)} {in_lab}"),
        ("`layers`", layers(3), blended),
        ("`channels`", "channels: {r: u, g: v, a: u * v}", ""),
        ("`formula`", "formula: rgb(u, v, 0.5 + 0.5 * sin(9 * u * v))", ""),
        ("`image`", "image: 2048x2048.png", "2048x2048.png -resize SIZE!"),
        ("`table`", "table: dfg", ""),
        ("`match`", "match: {model: fresnel}", ""),
    ):
        (bench.folder / "p.yaml").write_text(preset)
        time_sizes(bench, name, "bake p.yaml --size SIZE -o out/a.png",
                   peer and f"convert {peer} -depth 8 out/a.png")


def survey_formats(bench: Bench) -> None:
    begin_sizes(bench, "format")
    corners = "fill:topleft=1,0,0:topright=1,1,1:bottomleft=0,0,0:bottomright=0,0,1"
    for extension in ("png", "tga", "tif", "exr", "dds", "ktx2", "vtf"):
        depth = "half" if extension == "exr" else "uint8"
        is_common = extension in ("png", "tga", "tif", "exr")
        bake = f"bake fake-brdf-corners --size SIZE -o {{}}.{extension}"
        time_sizes(bench, f"write {extension}", bake.format("out/a"),
                   f"oiiotool --pattern {corners} SIZE 3 -d {depth} -o out/a.{extension}"
                   if is_common else "")
        for size in SIZES:
            bench.run([bench.rampkit, *words(bake.format("kept-SIZE"), size)])
        time_sizes(bench, f"read {extension}", bake.format("kept-SIZE") + " --check",
                   f"oiiotool --stats kept-SIZE.{extension}" if is_common else "")


def survey_commands(bench: Bench) -> None:
    begin_sizes(bench, "command")
    for command in ("preview", "import", "view"):
        time_sizes(bench, f"`{command}`", f"{command} SIZE.png -o out/")
    time_sizes(bench, "`analyze`", "analyze SIZE.png", "identify -verbose SIZE.png")
    time_sizes(bench, "`check`", "check SIZE.png", "oiiotool --stats SIZE.png")
    time_sizes(bench, "`diff`", "diff SIZE.png other-SIZE.png")
    time_sizes(bench, "`diff --flat`", "diff --flat SIZE.png other-SIZE.png",
               "idiff -fail 9 -warn 9 SIZE.png other-SIZE.png")


def survey_models(bench: Bench) -> None:
    begin_sizes(bench, "model")
    files = sorted((Path(__file__).parents[2] / "presets/models").iterdir())
    models = [file.name.split(".")[0] for file in files]
    lookups = [model for model, file in zip(models, files) if "\nu:" in file.read_text()]
    for command, choices in (("preview SIZE.png -o out/", models), ("check SIZE.png", lookups)):
        times = {model: [milliseconds(bench, [bench.rampkit, *words(command, size),
                                              "--model", model], runs=1) for size in SIZES]
                 for model in choices}
        fastest, *_, slowest = sorted(times, key=lambda model: sum(times[model]))
        for rank, model in (("fastest", fastest), ("slowest", slowest)):
            print_sizes(f"`{command.split()[0]}`, the {rank} of {len(times)}: `{model}`",
                        times[model])


def survey_counts(bench: Bench) -> None:
    def timed(name: str, usual: int, command: str) -> None:
        print_row(f"{usual:,} {name}", *(
            f"{milliseconds(bench, [bench.rampkit, *words(command, str(count))]):.0f}"
            for count in (usual, 10 * usual)))

    def timed_file(name: str, usual: int, verbs: Sequence[str], extension: str,
                   content: Callable[[int], bytes]) -> None:
        for count in (usual, 10 * usual):
            (bench.folder / f"{count}.{extension}").write_bytes(content(count))
        for verb in verbs:
            timed(f"{name}, `{verb}`", usual, f"{verb} SIZE.{extension} -o out/")

    print_heading("ms", "as named", "ten times as many")
    presets: list[tuple[str, int, Callable[[int], str]]] = [
        ("stops", 1000, lambda count: f"gradient: {{ease: spline, stops: {colors(count)}}}"),
        ("layers", 20, layers),
        ("rows", 100, lambda count: f"rows: [{', '.join(colors(3) for _ in range(count))}]")]
    for name, usual, preset in presets:
        timed_file(name, usual, ["bake"], "yaml", lambda count: preset(count).encode())
    for extension, content in GRADIENT_FILES.items():
        timed_file(f"stops in a `.{extension}`", 400, ["import"], extension, content)
    for count in (30, 300):
        (bench.folder / str(count)).mkdir()
        for index in range(count):
            (bench.folder / f"{count}/{index}.yaml").write_text(f"gradient: {colors(4)}")
    for command in ("preview --sheet --size 64 -o out/a.png", "view -o out/a.html", "analyze"):
        timed(f"presets, `{command.split()[0]}`", 30, f"{command} SIZE")


def survey_files(outer: Bench) -> None:
    print_heading("ramps", "bake with Unity sidecars", "check")
    for count in (10_000, 100_000):
        bench = Bench(outer.rampkit, outer.folder / str(count))
        bench.folder.mkdir()
        write_presets(bench, count)
        costs = [bench.seconds_and_megabytes([bench.rampkit, *command.split()], FOUND)
                 for command in ("bake presets -o ramps --engine unity", "check ramps")]
        print_row(f"{count:,}", *(f"{seconds:.1f} s, {peak:.0f} MB" for seconds, peak in costs))


def main(program: str, word: str = "") -> None:
    for survey in (survey_sources, survey_formats, survey_commands, survey_models, survey_counts,
                   survey_files):
        if word in survey.__name__:
            with tempfile.TemporaryDirectory(prefix="rampkit-bench-") as folder:
                survey(Bench(str(Path(program).resolve()), Path(folder)))


if __name__ == "__main__":
    main(*sys.argv[1:])
