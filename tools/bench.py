"""Times all that a user can call, each job in turn with the floor: the cost of importing the usual libraries.

Needs a POSIX system, and Chromium for the pages.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Generator
from contextlib import chdir, closing
from pathlib import Path
from statistics import median
from typing import NamedTuple

import bench_pages as pages
from bench_packs import write_packs

FLOOR = [sys.executable, "-c", "import reportlab.platypus, jinja2, yaml, pydantic.main, markdown_it, svgwrite, pypdf"]
# Unless told a number of rounds, a job has up to this many, and starts no more once it has taken this long.
ROUNDS, ENOUGH_SECONDS = 5, 5.0
ORKS = "orks-and-ogre"
SCRAPYARD = f"{ORKS} --scenario crossing-da-scrapyard --jobs 2"
# A table in Markdown, as docs/performance.md has it.
ROW = "| {:<20} | {:<33} | {:>6} | {:>8} | {:>6} | {:>7} | {:>6} | {} |"
TOOLS = Path(__file__).resolve().parent
# Each is the first job's time over the second's, and the most that it should be.
COMPARISONS = [
    ("build-10000", "build-1000", 11),
    ("diff-large", "build-large", 1),
    ("diff-kit", "build-large", 1),
    ("playtest-10000", "playtest-orks", 11),
]


class Run(NamedTuple):
    """The memory is that of the largest process, workers included. A page has none."""

    seconds: float
    megabytes: float = 0


Runs = Generator[Run, None, None]


class Job(NamedTuple):
    """Its targets are a multiple of the floor, a time, and its memory. One that `is_slow` runs only if named."""

    name: str
    about: str
    runs: Callable[[], Runs]
    floors: float | None = None
    seconds: float | None = None
    megabytes: float | None = None
    is_slow: bool = False


def run(arguments: list[str]) -> Run:
    """Whatever a job writes goes in build/, so each run starts from nothing."""
    shutil.rmtree("build", ignore_errors=True)
    start = time.perf_counter()
    process = subprocess.Popen(arguments, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{' '.join(arguments)} failed")
    return Run(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6)


def program(*arguments: str) -> Callable[[], Runs]:
    def runs() -> Runs:
        while True:
            yield run(list(arguments))

    return runs


def command(words: str) -> Callable[[], Runs]:
    return program(pages.BAGKIT, *words.split())


def after(first: str, words: str) -> Callable[[], Runs]:
    """The first command is not timed."""

    def runs() -> Runs:
        run([pages.BAGKIT, *first.split()])
        yield from command(words)()

    return runs


def script(code: str) -> Callable[[], Runs]:
    return program(sys.executable, "-c", f"import generator\n{code}")


def page(times: Callable[..., pages.Times], *arguments: str) -> Callable[[], Runs]:
    def runs() -> Runs:
        with closing(times(*arguments)) as seconds:
            yield from map(Run, seconds)

    return runs


A_GAME = f"game = generator.play('{ORKS}', search=False)\nwhile game.side: game.choose(game.advice())"
# The pages come last: a child's peak memory is never reported as less than that of this process, which they swell.
JOBS = [
    Job("new", "a new pack", command("new build/game")),
    Job("schema", "the JSON Schema", command("schema")),
    Job("convert", "one unit", command("convert --kind hover --armor 30 --speed 200 --gun 60@2000")),
    Job("check-small", "the starter", command("check small")),
    Job("check-orks", "Orks & Ogre", command(f"check {ORKS}"), floors=2.5),
    Job("check-large", "the large game", command("check large")),
    Job("build-small", "the starter", command("build small")),
    Job("build-orks", "Orks & Ogre", command(f"build {ORKS}"), floors=3.5, megabytes=150),
    Job("build-large", "the large game", command("build large")),
    Job("build-csv", "1,000 counters from a spreadsheet", command("build army-csv"), floors=3.5),
    Job("build-yaml", "the same from YAML", command("build army-yaml"), floors=3.5),
    Job("build-100", "100 counters, 8 cards, a map", command("build fleet-100"), floors=3),
    Job("build-1000", "1,000 counters, 80 cards, a map", command("build fleet-1000"), floors=3.5),
    Job("build-10000", "10,000 counters, 800 cards, a map", command("build fleet-10000")),
    Job("odds-small", "the starter", command("odds small")),
    Job("odds-large", "JSON for 400 kinds of unit", command("odds large --format json"), seconds=9.75, megabytes=173),
    Job("diff-small", "--patch after one edit", command("diff small small-edited --patch build/patch.pdf")),
    Job("diff-large", "the same in the large game", command("diff large large-edited --patch build/patch.pdf")),
    Job(
        "diff-kit",
        "the same, with the old kit built",
        after("build large --out large-kit", "diff large-kit large-edited --patch build/patch.pdf"),
    ),
    Job("export-vassal", "Orks & Ogre", command(f"export {ORKS} --to vassal")),
    Job("export-tts", "Orks & Ogre", command(f"export {ORKS} --to tts")),
    Job("export-large", "the large game, for VASSAL", command("export large --to vassal")),
    Job("share-small", "the starter", command("share small --out build")),
    Job("share-orks", "Orks & Ogre, two cores", command(f"share {ORKS} --out build"), floors=10),
    Job("share-large", "the large game, two cores", command("share large --out build"), is_slow=True),
    Job("playtest-orks", "search and 1,000 games, two cores", command(f"playtest {SCRAPYARD}"), 60, megabytes=150),
    Job("playtest-10000", "the same, 10,000 games", command(f"playtest {SCRAPYARD} --games 10000"), is_slow=True),
    Job(
        "playtest-classic",
        "1,000 games, no search, two cores",
        program(sys.executable, str(TOOLS / "bench_classic.py"), "classic"),
        floors=60,
        megabytes=150,
    ),
    Job("playtest-large", "one of its scenarios", command("playtest large --scenario battle-0 --jobs 2"), is_slow=True),
    Job("balance", "a scenario of Orks & Ogre", command(f"balance {SCRAPYARD}"), is_slow=True),
    Job("python-build", "Orks & Ogre, from a script", script(f"generator.build('{ORKS}')")),
    Job("python-play", "a game of it, by advice", script(A_GAME)),
    Job("play-start-orks", "command to board", page(pages.starts, "play", ORKS), seconds=3),
    Job("play-start-large", "the same for the large game", page(pages.starts, "play", "large"), seconds=3),
    Job("play-click-orks", "the slowest of 20 clicks", page(pages.clicks, ORKS), seconds=0.1),
    Job("play-click-classic", "the same in a classic game", page(pages.clicks, "classic"), seconds=0.1),
    Job("edit-start", "command to a 30 x 30 map", page(pages.starts, "edit", "wide")),
    Job("edit-stroke", "stroke to the real drawing there", page(pages.strokes, "wide"), seconds=0.5),
    Job("watch-orks", "save to the changed counter", page(pages.saves, "orks-copy", "battlewagon"), floors=1.5),
    Job("watch-large", "the same in the large game", page(pages.saves, "large", "unit_0"), is_slow=True),
]


def measure(job: Job, rounds: int | None) -> tuple[Run, float, int]:
    """Its median time with its peak memory, the median floor, and the number of rounds."""
    floors: list[float] = []
    done: list[Run] = []
    with closing(job.runs()) as runs:
        while len(done) < (rounds or ROUNDS) and (rounds or sum(one.seconds for one in done) < ENOUGH_SECONDS):
            floors.append(run(FLOOR).seconds)
            # A page's game may end before its rounds do.
            if (result := next(runs, None)) is None:
                break
            done.append(result)
    # One floor is too noisy to divide by.
    floors += [run(FLOOR).seconds for _ in range(3 - len(floors))]
    return Run(median(one.seconds for one in done), max(one.megabytes for one in done)), median(floors), len(done)


def verdict(figure: float, target: float, unit: str) -> str:
    return f"{target:g} {unit} {'met' if figure <= target else 'MISSED'}"


def row(job: Job, result: Run, floor: float, rounds: int) -> str:
    seconds, megabytes = result
    targets = ((seconds / floor, job.floors, "x"), (seconds, job.seconds, "s"), (megabytes, job.megabytes, "MB"))
    verdicts = ", ".join(verdict(figure, target, unit) for figure, target, unit in targets if target)
    memory = f"{megabytes:.0f} MB" if megabytes else ""
    figures = f"{seconds:.2f} s", f"{floor:.2f} s", f"{seconds / floor:.1f}"
    return ROW.format(f"`{job.name}`", job.about, rounds, *figures, memory, verdicts)


def is_chosen(name: str, words: list[str], is_slow: bool = False) -> bool:
    return name in words or (not is_slow and (not words or any(name.startswith(f"{word}-") for word in words)))


def main() -> None:
    names = ", ".join(job.name + "*" * job.is_slow for job in JOBS)
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"jobs: {names}, engine. *Only by its full name.")
    parser.add_argument("jobs", nargs="*", help="a job, or the start of several, such as build")
    parser.add_argument("--rounds", type=int, help=f"of each job [default: {ROUNDS}, and fewer of a long one]")
    options = parser.parse_args()
    for word in set(options.jobs) - {"engine"}:
        if not any(is_chosen(job.name, [word]) for job in JOBS):
            parser.error(f"no job is called {word}; see --help")
    seconds = {}
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        write_packs(pages.BAGKIT)
        print(ROW.format("Job", "", "Rounds", "Time", "Floor", "x floor", "Peak", "Target"), "|---" * 8 + "|", sep="\n")
        for job in (job for job in JOBS if is_chosen(job.name, options.jobs, job.is_slow)):
            try:
                result, floor, rounds = measure(job, options.rounds)
            except pages.NoBrowser:
                print(ROW.format(f"`{job.name}`", job.about, *[""] * 5, "not timed: Chromium is not on PATH"))
            else:
                seconds[job.name] = result.seconds
                print(row(job, result, floor, rounds), flush=True)
        print()
        for first, second, most in COMPARISONS:
            if {first, second} <= seconds.keys():
                ratio = seconds[first] / seconds[second]
                print(f"{first} takes {ratio:.2f} x the time of {second}: {verdict(ratio, most, 'x')}")
        if is_chosen("engine", options.jobs):
            from bench_engine import engine_lines

            print(*engine_lines(Path(scratch)), sep="\n")


if __name__ == "__main__":
    main()
