"""Import settings and `check`, beside OpenImageIO and plain baking."""

import os
import shutil

from bench_bake import write_presets
from harness import Bench

FOUND = (0, 1)


def bake_ramps(bench: Bench, count: int, folder: str) -> list[str]:
    """Bakes ramps with Unity's default import, so that every simulation has to run."""
    write_presets(bench, count)
    bench.run([bench.rampkit, "bake", "presets", "-o", folder, "--engine", "unity"])
    for sidecar in (bench.folder / folder).glob("*.meta"):
        text = sidecar.read_text()
        for key, safe, default in (("wrapU", 1, 0), ("wrapV", 1, 0), ("enableMipMap", 0, 1),
                                   ("nPOTScale", 0, 1), ("textureCompression", 0, 1)):
            text = text.replace(f"{key}: {safe}", f"{key}: {default}")
        sidecar.write_text(text)
    return [f"{folder}/{index}.png" for index in range(count)]


def job_bake_with_sidecars(bench: Bench) -> None:
    write_presets(bench, 1000)
    plain = [bench.rampkit, "bake", "presets", "-o", "out"]
    without, with_them = bench.medians([plain, [*plain, "--engine", "unity"]], runs=9)
    bench.at_most("bake 1,000 presets with --engine unity", with_them / without, 2.5,
                  "times as long as without")


def job_check_many(bench: Bench) -> None:
    ramps = bake_ramps(bench, 1000, "ramps")
    (bench.folder / "rampkit.yaml").write_text("rules: {monotonic: warning}\n")
    ours = [bench.rampkit, "check", "ramps"]
    bench.race("check 1,000 ramps with sidecars, every rule", ours,
               [["oiiotool", "--stats", *ramps]], goal=2, runs=9, exits=FOUND)
    bench.at_most("its peak memory", bench.peak_megabytes(ours, FOUND), 50, "MB")


def job_check_large_tree(bench: Bench) -> None:
    bake_ramps(bench, 50, "tree/ramps")
    bench.run(["convert", "-size", "128x128", "-seed", "1", "plasma:", "picture.png"])
    for folder in (bench.folder / f"tree/{index // 30}/{index}" for index in range(1000)):
        folder.mkdir(parents=True)
        shutil.copy(bench.folder / "picture.png", folder / "0.png")
        for index in range(1, 100):
            extension = "png" if index < 20 else "meta" if index < 70 else "mat"
            os.link(folder / "0.png", folder / f"{index}.{extension}")
    headers = ["find", "tree", "-name", "*.png", "-exec", "head", "-qc", "64", "{}", "+"]
    ours, peer = bench.medians([[bench.rampkit, "check", "tree"], headers], runs=5, exits=FOUND)
    bench.at_most("check 50 ramps among 100,000 files", ours / peer, 1.5,
                  "times as long as find and head")


def job_check_memory(bench: Bench) -> None:
    """Memory must not grow with the pixels of the files already checked."""
    bench.run([bench.rampkit, "bake", "pearl", "--size", "1024", "--engine", "unity",
               "-o", "large/0.png"])
    peaks = []
    for count in (8, 64):
        for index in range(1, count):
            for suffix in (".png", ".png.meta"):
                shutil.copy(bench.folder / f"large/0{suffix}",
                            bench.folder / f"large/{index}{suffix}")
        peaks.append(bench.peak_megabytes([bench.rampkit, "check", "large", "--threads", "2"]))
    bench.at_most("peak memory, checking 64 textures of 1024x1024", peaks[1] / peaks[0], 1.5,
                  "times that of 8")
