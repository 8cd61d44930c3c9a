"""A valid pack with a slip or three in it gives a kit or findings, never a traceback."""

import os
import shutil
from random import Random

import pytest

from generator.base.findings import PackError
from generator.kit import build
from tests.checks.cases import SALVAGE
from tests.checks.mutations import mutate
from tests.support import FRONT, ORKS, copy_pack, manifest

# BAGKIT_MUTATIONS=100 tries a hundred times as many.
TIMES = int(os.environ.get("BAGKIT_MUTATIONS", "1"))


@pytest.mark.parametrize(("pack", "seeds"), [(SALVAGE, 40), (ORKS, 4), (FRONT, 10)], ids=["salvage", "orks", "front"])
def test_a_mutated_pack_gives_a_kit_or_findings(tmp_path, pack, seeds):
    built = 0
    for seed in range(seeds * TIMES):
        folder = copy_pack(pack, tmp_path / f"seed-{seed}")
        mutate(folder, Random(seed))
        try:
            kit = build(folder, folder / "kit")
        except PackError as problem:
            found = problem.findings
            assert any(finding.severity == "error" for finding in found), seed
        else:
            found, built = kit.findings, built + 1
            assert manifest(kit.folder)["pack"]["fingerprint"] == kit.fingerprint, seed
        for finding in found:
            assert finding.message and finding.hint and finding.line >= 1 and finding.column >= 1, (seed, finding)
        shutil.rmtree(folder)
    assert 0 < built < seeds * TIMES
