import multiprocessing
import os
import time
from functools import partial

import pytest

from generator.workflows.processes import meanwhile


def test_a_job_is_done_in_another_process():
    with meanwhile(os.getpid) as result:
        assert result() != os.getpid()


def test_a_job_that_fails_raises_its_own_error_here(capfd):
    with meanwhile(partial(int, "six")) as result, pytest.raises(ValueError, match="six"):
        result()
    assert capfd.readouterr().err == ""


def test_an_interrupt_leaves_no_process():
    with pytest.raises(KeyboardInterrupt), meanwhile(partial(time.sleep, 600)):
        raise KeyboardInterrupt
    assert not multiprocessing.active_children()
