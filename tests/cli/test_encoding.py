"""What goes to a file or a pipe is UTF-8, whatever the system's own encoding."""

import os
import subprocess
import sys

import pytest

from tests.support import edit

LEGACY = [{"PYTHONIOENCODING": "cp1252"}, {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}]


@pytest.mark.parametrize("system", LEGACY)
@pytest.mark.parametrize(("command", "stream"), [("check", "stdout"), ("odds", "stderr")])
def test_a_pipe_gets_utf_8(outpost, system, command, stream):
    edit(outpost / "roster.yaml", "attack: 5", "attack: Łódź–戦車")
    arguments = [sys.executable, "-m", "generator", command, outpost]
    done = subprocess.run(arguments, env=os.environ | system, capture_output=True, check=False)
    assert "attack: Łódź–戦車".encode() in getattr(done, stream)
