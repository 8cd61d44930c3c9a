import shutil
import subprocess
from pathlib import Path

import pytest


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not on PATH, so the scripts' own tests were not run")
@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda file: file.name)
def test_the_scripts(file):
    result = subprocess.run(["node", "--test", file], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
