import multiprocessing
import os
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
