"""The live page and the watch."""

import os
import signal
import statistics
import subprocess
import time
from pathlib import Path

from bench_bake import write_presets
from harness import Bench


def job_page_size(bench: Bench) -> None:
    bench.run([bench.rampkit, "view", "sketch", "-o", "out/page.html"])
    size = (bench.folder / "out/page.html").stat().st_size
    bench.at_most("the page for one ramp", size / 1000, 200, "KB")


def job_save_to_picture(bench: Bench) -> None:
    write_presets(bench, 1000)
    script = Path(__file__).resolve().parents[1] / "browser/save_to_picture.js"
    path = f"{Path(bench.rampkit).parent}{os.pathsep}{os.environ['PATH']}"
    for job, watched in (("one preset", "presets/0.yaml"), ("1,000 presets", "presets")):
        times = subprocess.check_output(["node", script, watched, "presets/0.yaml"],
                                        cwd=bench.folder, env={**os.environ, "PATH": path})
        bench.at_most(f"from a save to the new picture, {job}",
                      statistics.median(map(float, times.split())), 300, "ms")


def cpu_seconds(process: int) -> float:
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def job_idle_watch(bench: Bench) -> None:
    write_presets(bench, 1000)
    seconds = 10
    for command in ("bake", "view"):
        with subprocess.Popen([bench.rampkit, command, "presets", "--watch"], cwd=bench.folder,
                              stdout=subprocess.PIPE) as watch:
            assert watch.stdout is not None
            next(line for line in watch.stdout if line.startswith(b"watching"))
            before = cpu_seconds(watch.pid)
            time.sleep(seconds)
            used = cpu_seconds(watch.pid) - before
            watch.send_signal(signal.SIGINT)
        bench.at_most(f"an idle {command} --watch over 1,000 presets", 100 * used / seconds, 2,
                      "% of a core")
