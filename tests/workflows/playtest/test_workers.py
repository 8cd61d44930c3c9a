"""Real processes: how many there are changes nothing, and none is left behind."""

import json
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import generator
from tests.support import write
from tests.workflows.playtest.duel import write_duel

ENVIRONMENT = os.environ | {"PYTHONPATH": str(Path(generator.__file__).parent.parent)}
SCRIPT = """
import json, multiprocessing, generator
multiprocessing.set_start_method("spawn")
print(json.dumps(generator.playtest("duel", games=33, jobs=2).as_json()))
"""


def python(*arguments, **options):
    return subprocess.run([sys.executable, *arguments], env=ENVIRONMENT, capture_output=True, text=True, **options)


def test_the_answer_and_the_log_are_the_same_on_any_number_of_cores(tmp_path):
    def with_jobs(jobs):
        log = tmp_path / f"{jobs}.jsonl"
        found = generator.playtest("orks-and-ogre", games=11, jobs=jobs, log=log)
        return found.as_json(), found.as_text(), log.read_bytes()

    alone = with_jobs(1)
    assert alone == with_jobs(3)
    events = [json.loads(line) for line in alone[2].splitlines()]
    assert [event["game"] for event in events if event["event"] == "start"] == list(range(33))
    assert multiprocessing.active_children() == []
    manual = (Path(generator.__file__).parent.parent / "docs" / "playtest.md").read_text(encoding="utf-8")
    assert {event["event"] for event in events if f"`{event['event']}`" not in manual} == set()


def test_a_plain_script_needs_no_guard(tmp_path):
    duel = write_duel(tmp_path / "duel")
    done = python(write(tmp_path, {"script.py": SCRIPT}) / "script.py", cwd=tmp_path)
    assert done.stderr == ""
    assert json.loads(done.stdout) == generator.playtest(duel, games=33, jobs=1).as_json()


def test_a_worker_that_dies_is_an_error_and_no_hang(tmp_path):
    def kill_one(done, total):
        if done and len(multiprocessing.active_children()) == 2:
            multiprocessing.active_children()[0].kill()

    with pytest.raises(generator.BagkitError, match="a worker was stopped"):
        generator.playtest(write_duel(tmp_path / "duel"), games=10_000, jobs=2, progress=kill_one)
    assert multiprocessing.active_children() == []


@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
def test_ctrl_c_stops_every_worker_with_no_traceback(tmp_path):
    log = tmp_path / "log"
    arguments = ["playtest", write_duel(tmp_path / "duel"), "--games", "1000000", "--jobs", "2", "--log", log]
    with subprocess.Popen(
        [sys.executable, "-m", "generator", *arguments],
        env=ENVIRONMENT,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        # The log takes its name only when it is whole.
        while process.poll() is None and not any(file.stat().st_size for file in tmp_path.glob(".*/*")):
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        # Every worker has this pipe open, so it ends only when they all have.
        assert process.communicate(timeout=60)[1].strip() == "Aborted!"
    assert process.returncode == 1
    assert [file.name for file in tmp_path.iterdir()] == ["duel"]


def test_more_games_take_no_more_room(tmp_path):
    duel = write_duel(tmp_path / "duel")
    few, many = (pickle.dumps(generator.playtest(duel, games=games, jobs=1).results[0].played) for games in (50, 500))
    assert len(many) <= len(few) + 20


@pytest.mark.parametrize("command", ["build", "check"])
def test_other_commands_load_none_of_it(tmp_path, command):
    write_duel(tmp_path / "duel")
    script = "import sys; from generator.cli import bagkit; bagkit(standalone_mode=False); print(*sys.modules)"
    loaded = python("-c", script, command, "duel", cwd=tmp_path).stdout.split()
    assert "generator.kit" in loaded
    unwanted = ("generator.workflows.playtest", "generator.play.ogre", "generator.play.bots")
    assert [name for name in loaded if name.startswith(unwanted)] == []
