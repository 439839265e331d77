"""Times whole processes side by side, each writing to an empty folder."""

import contextlib
import os
import shutil
import statistics
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

Command = Sequence[str]


@dataclass
class Bench:
    """One job's folder, and the verdicts so far. Commands write under `out/`."""

    rampkit: str
    folder: Path
    missed: list[str] = field(default_factory=list)

    def run(self, command: Command, exits: Sequence[int] = (0,)) -> float:
        """Runs a command once, with `out/` emptied first, and returns its seconds."""
        shutil.rmtree(self.folder / "out", ignore_errors=True)
        (self.folder / "out").mkdir()
        program = shutil.which(command[0]) or command[0]
        # posix_spawn, since subprocess adds a fifth to the time of the shortest job.
        environment = dict(os.environb)
        with contextlib.chdir(self.folder), open(os.devnull, "wb") as nowhere:
            start = time.perf_counter()
            child = os.posix_spawn(program, list(command), environment,
                                   file_actions=[(os.POSIX_SPAWN_DUP2, nowhere.fileno(), 1)])
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            seconds = time.perf_counter() - start
        if status not in exits:
            raise RuntimeError(f"{command[:4]} exited with {status}")
        return seconds

    def medians(self, commands: Sequence[Command], runs: int,
                exits: Sequence[int] = (0,)) -> list[float]:
        """Each command's median seconds. They take turns, after one round of warming up."""
        rounds = [[self.run(command, exits) for command in commands] for _ in range(runs + 1)]
        return [statistics.median(times) for times in zip(*rounds[1:])]

    def seconds_and_megabytes(self, command: Command, exits: Sequence[int]) -> tuple[float, float]:
        seconds = self.run(["time", "-f", "%M", "-o", "peak.txt", *command], exits)
        return seconds, int((self.folder / "peak.txt").read_text().split()[-1]) / 1024

    def peak_megabytes(self, command: Command, exits: Sequence[int] = (0,)) -> float:
        return self.seconds_and_megabytes(command, exits)[1]

    def race(self, job: str, ours: Command, peers: Sequence[Command], goal: float,
             runs: int = 15, exits: Sequence[int] = (0,)) -> None:
        """rampkit must be `goal` times as fast as the fastest of `peers`."""
        our_time, *peer_times = self.medians([ours, *peers], runs, exits)
        ratio = min(peer_times) / our_time
        self.verdict(job, f"{our_time * 1000:.1f} ms, peer {min(peer_times) * 1000:.1f} ms, "
                     f"{ratio:.1f}x", f"{goal:g}x", ratio >= goal)

    def at_most(self, job: str, value: float, limit: float, unit: str) -> None:
        self.verdict(job, f"{value:.1f} {unit}", f"at most {limit:g} {unit}", value <= limit)

    def verdict(self, job: str, measured: str, goal: str, passed: bool) -> None:
        print(f"| {job} | {measured} | {goal} | {'pass' if passed else 'MISS'} |", flush=True)
        if not passed:
            self.missed.append(job)
