import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import pytest

from generator.workflows.processes import Helper


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr("generator.workflows.processes.all_cores", lambda: 2)


def test_a_job_is_done_in_another_process():
    with closing(Helper(time.time)) as helper:
        assert helper.meanwhile(os.getpid)() != os.getpid()


def test_with_one_core_a_job_is_done_here(monkeypatch):
    monkeypatch.setattr("generator.workflows.processes.all_cores", lambda: 1)
    with closing(Helper(time.time)) as helper:
        assert helper.meanwhile(os.getpid)() == os.getpid()


def test_a_large_job_is_done_here_if_the_helper_cannot_start_on_it():
    with closing(Helper(partial(int, "six"))) as helper:
        assert helper.meanwhile(partial(len, bytes(5_000_000)))() == 5_000_000


def test_a_job_that_fails_raises_its_own_error_here(capfd):
    with closing(Helper(time.time)) as helper, pytest.raises(ValueError, match="six"):
        helper.meanwhile(partial(int, "six"))()
    assert capfd.readouterr().err == ""


def test_closing_ends_a_job_in_progress():
    with closing(Helper(time.time)) as helper:
        helper.meanwhile(partial(time.sleep, 600))
        assert multiprocessing.active_children()
    assert not multiprocessing.active_children()


_STOPPED_WHILE_STARTING = """
import multiprocessing, os, signal, sys, time
from multiprocessing import util
from generator.workflows.processes import start

def spawn_and_be_stopped(path, arguments, files, spawn=util.spawnv_passfds):
    pid = spawn(path, arguments, files)
    if "--multiprocessing-fork" in arguments:
        os.kill(os.getpid(), int(sys.argv[1]))
    return pid

util.spawnv_passfds = spawn_and_be_stopped
signal.signal(int(sys.argv[1]), signal.default_int_handler)
try:
    start(multiprocessing.get_context("spawn").Process(target=time.sleep, args=(600,), daemon=True))
except KeyboardInterrupt:
    print("stopped", multiprocessing.active_children())
"""
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


@posix_only
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_stop_while_a_process_starts_is_obeyed_quietly(stop):
    command = [sys.executable, "-c", _STOPPED_WHILE_STARTING, str(int(stop))]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == ("stopped []\n", "")


@posix_only
def test_a_helper_that_is_still_starting_does_not_hear_ctrl_c(capfd):
    with closing(Helper(time.time)) as helper:
        (child,) = multiprocessing.active_children()
        os.kill(child.pid, signal.SIGINT)
        assert helper.meanwhile(os.getpid)() == child.pid
    assert capfd.readouterr().err == ""


@posix_only
def test_closing_ends_a_program_that_the_job_is_running(tmp_path):
    note = tmp_path / "pid"
    with closing(Helper(time.time)) as helper:
        helper.meanwhile(partial(subprocess.run, ["sh", "-c", 'sleep 0.2; echo $$ > "$0"; exec sleep 20', note]))
        while not (note.exists() and note.read_text()):
            time.sleep(0.01)
    with pytest.raises(ProcessLookupError):
        os.kill(int(note.read_text()), 0)
