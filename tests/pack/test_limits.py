"""Each limit lets its own figure through, and refuses the next by name."""

import pytest

from generator import check
from generator.base import limits
from tests.pack.reading import loading, the_one
from tests.support import edit, write


def refused(findings):
    return the_one(findings, "limit").message


@pytest.mark.parametrize("file", ["rules.yaml", "booklet/20.md"])
def test_two_megabytes_of_text(outpost, file):
    assert loading(write(outpost, {file: b"#" * 2_000_000})) == []
    assert "2 MB" in refused(loading(write(outpost, {file: b"#" * 2_000_001})))


def test_fifty_levels(outpost):
    def nested(levels):
        return loading(write(outpost, {"rules.yaml": "credits: " + "[" * (levels - 1) + "]" * (levels - 1)}))

    the_one(nested(50), "bad-value")
    assert "50 levels" in refused(nested(51))
    assert "50 levels" in refused(nested(500_000))


def test_aliases_count_toward_the_levels(outpost):
    chain = "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(60))
    assert "50 levels" in refused(loading(write(outpost, {"rules.yaml": f"credits:\n- &a0 x\n{chain}"})))


def test_an_alias_inside_itself(outpost):
    the_one(loading(write(outpost, {"rules.yaml": "credits: &a [*a]"})), "yaml-syntax", at="*a")


@pytest.mark.parametrize(
    "text",
    [
        "credits:\n- &a0 x\n" + "".join(f"- &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)),
        f"credits: [&a {'x' * 100_000}{', *a' * 1000}]",
        f"units:\n  a: {{tags: [{'x, ' * 1000}]}}\n" + "".join(f"  u{n}: {{like: a}}\n" for n in range(600)),
    ],
    ids=["aliases of aliases", "aliases of long text", "like"],
)
def test_half_a_million_values(outpost, text):
    assert "500,000 values" in refused(loading(write(outpost, {"rules.yaml": text})))


def test_all_files_share_the_values(outpost, monkeypatch):
    monkeypatch.setattr(limits, "VALUES", 5000)
    write(outpost, {"rules.yaml": f"credits: [{'x, ' * 3000}]"})
    assert loading(outpost) == []
    the_one(loading(write(outpost, {"score.yaml": f"notices: [{'x, ' * 3000}]"})), "limit", "score.yaml")


@pytest.mark.parametrize(
    ("file", "old", "new", "most"),
    [
        ("maps/pass.yaml", "columns: 8", "columns: {}", 99),
        ("maps/pass.yaml", "rows: 10", "rows: {}", 99),
        ("records.yaml", "total: 16", "total: {}", 1000),
        ("roster.yaml", "strength: 2", "counters: {}", 20_000),
        ("pack.yaml", "sides:", "cards: {{a: {{title: A, blocks: {{text: A}}, copies: {}}}}}\nsides:", 2000),
    ],
)
def test_counts(outpost, file, old, new, most):
    edit(outpost / file, old, new.format(most))
    assert loading(outpost) == []
    edit(outpost / file, new.format(most), new.format(most + 1))
    assert f"the limit is {most:,}" in refused(check(outpost))
