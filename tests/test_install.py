"""The wheel, in a new environment and an empty folder."""

import json
import os
import re
import subprocess
import sys
import sysconfig
import venv
import zipfile
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from importlib import metadata
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support import TINY, edit, write

PROJECT = Path(__file__).parent.parent


# Where the wheel has each of the project's folders.
PACKED = {"generator": "generator", "content": "generator/data/content", "templates": "generator/data/templates"}


class Installed:
    """It runs in an empty folder, under the C locale."""

    def __init__(self, folder):
        self.home, self.folder = folder / "mes jeux é", folder / "dossier vide à moi"
        self.folder.mkdir()
        build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
        subprocess.run(build, cwd=PROJECT, check=True)
        (self.wheel,) = folder.glob("*.whl")
        venv.create(self.home)
        paths = sysconfig.get_paths("venv", vars={"base": self.home})
        self.python, self.bagkit = next(Path(paths["scripts"]).glob("python*")), Path(paths["scripts"], "bagkit")
        install = ["--python", self.python, "install", "--quiet", "--no-index", "--no-deps", self.wheel]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True)
        # The dependencies are borrowed from this environment, so the test needs no network. bagkit itself is not.
        Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
        environment = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "LC_"))}
        self._where = {"cwd": self.folder, "env": environment | {"LC_ALL": "C"}}

    def run(self, *command):
        return subprocess.run(command, check=True, capture_output=True, **self._where)

    @contextmanager
    def serving(self, *arguments):
        """Gives a way to get a path from the command's server, or to post data to it."""

        def ask(path, data=None):
            method, body = ("GET", None) if data is None else ("POST", json.dumps(data))
            connection.request(method, f"/{path}", body, {"Origin": f"http://{address}"})
            response = connection.getresponse()
            assert response.status == 200, path
            return response.read()

        command = [self.bagkit, *arguments, "--port", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **self._where) as server:
            try:
                address = urlsplit(next(line for line in server.stdout if line.startswith("http"))).netloc
                with closing(HTTPConnection(address, timeout=60)) as connection:
                    yield ask
            finally:
                server.kill()


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    return Installed(tmp_path_factory.mktemp("installed"))


def test_the_wheel_has_every_file_and_uses_its_own(installed):
    files = {
        f"{packed}/{file.relative_to(PROJECT / folder).as_posix()}"
        for folder, packed in PACKED.items()
        for file in (PROJECT / folder).rglob("*")
        if file.is_file() and "__pycache__" not in file.parts and not file.name.startswith(".")
    }
    with zipfile.ZipFile(installed.wheel) as wheel:
        assert files - set(wheel.namelist()) == set()
    where = installed.run(installed.python, "-c", "from generator.base.bundled import CONTENT; print(CONTENT)").stdout
    assert os.fsdecode(where).startswith(str(installed.home))


def test_the_wheel_builds_the_whole_kit(installed, orks_kit):
    assert installed.run(installed.bagkit, "build").stderr == b""
    for name in ("manifest.json", "booklet.pdf", "counters.pdf", "svg/map-field.svg"):
        assert (installed.folder / "build/orks-and-ogre" / name).read_bytes() == (orks_kit / name).read_bytes()


def test_the_wheel_plays_edits_and_shares(installed):
    pack = write(installed.folder / "tiny", TINY)
    # The bots study the scenario for a release, and a short one takes them no time.
    edit(pack / "scenarios/s.yaml", "turns: 8", "turns: 1")
    script = "import generator; print(generator.play('tiny', search=False).choices[0]['do'])"
    assert installed.run(installed.python, "-c", script).stdout.strip() == b"place"
    with installed.serving("play", "tiny") as ask:
        assert b"scripts/play/main.js" in ask("") and b"import" in ask("scripts/play/main.js")
        started = json.loads(ask("ask", {"ask": "start", "scenario": "s", "seed": 1, "bots": {}}))
        assert started["saved"]["scenario"] == "s"
    with installed.serving("edit", "tiny") as ask:
        assert b"scripts/edit/main.js" in ask("") and b"import" in ask("scripts/edit/main.js")
        ask("stroke/m", {"do": "label", "map": "m", "hex": "0203", "name": "Mill"})
    assert "Mill" in (pack / "maps/m.yaml").read_text(encoding="utf-8")
    installed.run(installed.bagkit, "share", "tiny", "--base-game")
    with zipfile.ZipFile(installed.folder / "build/release/p-1.0.zip") as release:
        assert {"p-1.0/index.html", "p-1.0/play/index.html"} <= set(release.namelist())


def test_every_import_is_a_declared_dependency():
    required = (Requirement(line) for line in metadata.requires("bagkit"))
    # pydantic pins its own core, and Jinja brings MarkupSafe.
    declared = {canonicalize_name(r.name) for r in required if not r.marker} | {"pydantic-core", "markupsafe"}
    imported = set()
    for file in (PROJECT / "generator").rglob("*.py"):
        imported.update(re.findall(r"(?m)^ *(?:from|import) (\w+)[\w.]*(?: import | as |$)", file.read_text("utf-8")))
    assert {"pydantic", "brotli"} <= imported
    providers = metadata.packages_distributions()
    outside = imported - sys.stdlib_module_names - {"generator"}
    assert {name for name in outside if not declared & set(map(canonicalize_name, providers[name]))} == set()
