"""Times whole processes, in turn, against the cost of importing the libraries. Needs a POSIX system.

usage: bench.py [ROUNDS]
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from bench_engine import engine_lines
from bench_packs import write_army, write_fleet
from bench_watch import CHROMIUM, time_saves, time_strokes

FLOOR = [sys.executable, "-c", "import reportlab.platypus, jinja2, yaml, pydantic.main, markdown_it, svgwrite, pypdf"]
BAGKIT = str(Path(sys.executable).with_name("bagkit"))
ROUNDS = 7
CLASSIC = str(Path(__file__).resolve().with_name("bench_classic.py"))
PLAYTEST = [BAGKIT, "playtest", "orks-and-ogre", "--scenario", "crossing-da-scrapyard", "--jobs", "2", "--games"]


class Run(NamedTuple):
    seconds: float
    megabytes: float


def run(command: list[str], folder: Path) -> Run:
    """Each build starts from nothing. The memory is that of the largest process, workers included."""
    shutil.rmtree(folder / "build", ignore_errors=True)
    start = time.perf_counter()
    process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{' '.join(command)} failed")
    return Run(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


def main(rounds: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)

        def fleet(counters: int) -> list[str]:
            return [BAGKIT, "build", str(write_fleet(folder / f"fleet-{counters}", counters, counters * 8 // 100))]

        def army(roster: str) -> list[str]:
            return [BAGKIT, "build", str(write_army(folder / roster.replace(".", "-"), 1000, roster))]

        subprocess.run([BAGKIT, "new", "classic", "--template", "classic"], cwd=folder, check=True, capture_output=True)
        # Each job, and its target as a multiple of the floor.
        jobs = {
            "floor": (FLOOR, None),
            "Orks & Ogre, whole kit": ([BAGKIT, "build", "orks-and-ogre"], 4),
            "Orks & Ogre, check": ([BAGKIT, "check", "orks-and-ogre"], 3),
            "Orks & Ogre, share, two cores": ([BAGKIT, "share", "orks-and-ogre"], 10),
            "playtest, 1,000 games, two cores": ([*PLAYTEST, "1000"], 60),
            "classic, 1,000 games, no search": ([sys.executable, CLASSIC, "classic"], 60),
            "1,000 counters from a spreadsheet": (army("roster.csv"), 3.5),
            "1,000 counters from YAML": (army("roster.yaml"), 3.5),
            "100 counters, 8 cards, map": (fleet(100), 3),
            "1,000 counters, 80 cards, map": (fleet(1000), 3.5),
            "10,000 counters, 800 cards, map": (fleet(10_000), None),
        }
        runs: dict[str, list[Run]] = {name: [] for name in jobs}
        # The largest job slows whatever follows it, so it has its rounds last, where it cannot inflate the floor.
        *others, largest = jobs
        # A playtest is itself an average of thousands of games, so one run will do.
        playtests = [name for name in others if "games" in name]
        usual = [name for name in others if name not in playtests]
        for name in [*usual * rounds, *playtests, *[largest] * rounds]:
            runs[name].append(run(jobs[name][0], folder))
        many_games = run([*PLAYTEST, "10000"], folder)
        about_the_engine = list(engine_lines(folder))
        saves = time_saves(BAGKIT, folder, rounds) if CHROMIUM else []
        strokes = time_strokes(BAGKIT, folder, rounds) if CHROMIUM else []
    results = {name: Run(median(r.seconds for r in rs), max(r.megabytes for r in rs)) for name, rs in runs.items()}
    floor = results["floor"].seconds

    def row(name: str, seconds: float, target: float | None, memory: str = "") -> None:
        verdict = "" if target is None else f"{target:.2g} x, {'met' if seconds <= target * floor else 'MISSED'}"
        print(f"{name:<34}{seconds:>7.2f} s{seconds / floor:>7.1f} x{memory:>9}   {verdict}")

    print(f"{f'Medians of {rounds} rounds':<34}{'time':>9}{'ratio':>9}{'peak':>9}   target")
    for name, (seconds, megabytes) in results.items():
        row(name, seconds, jobs[name][1], f"{megabytes:.0f} MB")
    row("playtest, 10,000 games, one run", many_games.seconds, None, f"{many_games.megabytes:.0f} MB")
    if saves:
        row("watch, save to counter on screen", median(saves), 1.5)
        row("edit, stroke to drawing, 30 x 30", median(strokes), 0.5 / floor)
    else:
        print("watch and edit were not timed: Chromium is not on PATH")
    small, large = list(results.values())[-2:]
    time_ratio, memory_ratio = (big / little for big, little in zip(large, small, strict=True))
    print(f"Ten times the job: {time_ratio:.1f} x the time and {memory_ratio:.1f} x the memory (target 11 x)")
    games = results["playtest, 1,000 games, two cores"]
    time_ratio, memory_ratio = (big / little for big, little in zip(many_games, games, strict=True))
    print(f"Ten times the games: {time_ratio:.1f} x the time (target 11 x), {memory_ratio:.2f} x the memory (1 x)")
    print(*about_the_engine, sep="\n")
    peak = max(games.megabytes, many_games.megabytes)
    print(f"A playtest's largest process: {peak:.0f} MB (target 150 MB, {'met' if peak <= 150 else 'MISSED'})")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else ROUNDS)
