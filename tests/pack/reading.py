"""What loading a pack finds, and where."""

from generator.base.findings import PackError, by_place
from generator.pack.load import read_pack


def loading(pack):
    try:
        return by_place(read_pack(pack).findings)
    except PackError as problem:
        return list(problem.findings)


def pointed_at(finding):
    """The rest of the line, from the caret on."""
    return finding.place.source_line[finding.column - 1 :]


def the_one(findings, code, file=None, at=None):
    assert [finding.code for finding in findings] == [code], findings
    (finding,) = findings
    assert file is None or finding.file == file, finding
    assert at is None or pointed_at(finding).startswith(at), pointed_at(finding)
    return finding
