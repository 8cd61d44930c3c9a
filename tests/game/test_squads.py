"""Loose squads come on counters that can show every way of stacking them."""

from collections import Counter

import pytest

from generator.game.squads import squad_faces


def stackings(squads, largest):
    """Every way to stand these squads in stacks."""
    if largest == 1:
        return [[1] * squads]
    numbers = range(squads // largest + 1)
    return [[largest] * n + rest for n in numbers for rest in stackings(squads - n * largest, largest - 1)]


def can_show(counters, stacks):
    """With one counter a stack. By Hall's theorem: any set of sizes has as many counters as stacks."""
    wanted = Counter(stacks)
    groups = [{1}, {2}, {3}, {1, 2}, {1, 3}, {2, 3}, {1, 2, 3}]
    return all(sum(bool(sizes & {*c}) for c in counters) >= sum(wanted[s] for s in sizes) for sizes in groups)


@pytest.mark.parametrize("largest", [1, 2, 3])
def test_every_stacking_can_be_shown_after_any_losses_on_one_counter_a_squad(largest):
    for squads in range(1, 25):
        counters = squad_faces(squads, largest)
        assert len(counters) == squads
        assert max(map(max, counters)) == min(largest, squads)
        assert all(can_show(counters, stacks) for left in range(squads + 1) for stacks in stackings(left, largest))
        assert not can_show(counters[1:], [1] * squads)


def test_twenty_squads_are_threes_twos_and_ones():
    assert Counter(squad_faces(20, 3)) == {(3, 1): 6, (2, 1): 10, (1, 2): 4}
