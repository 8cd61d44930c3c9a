"""How the command starts."""

import subprocess
import sys

import pytest

# Ctrl+C, at the moment that a module is first imported.
SCRIPT = """
import signal, sys

class Interrupter:
    def find_spec(self, name, *_):
        if name == sys.argv[2]:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt as stop:
                raise {raised}

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Interrupter())
from generator.__main__ import main
main()
"""


@pytest.mark.parametrize(("module", "raised"), [("click", "stop"), ("pydantic", "RuntimeError from None")])
def test_ctrl_c_during_start_up_prints_no_traceback(module, raised):
    script = SCRIPT.format(raised=raised)
    done = subprocess.run([sys.executable, "-c", script, "check", module], capture_output=True, text=True)
    assert (done.returncode, done.stderr.strip()) == (1, "Aborted!")
