"""What an add-on system gives the pipeline."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from generator.checks import PackCheck
from generator.compose.text.scope import NamedBlock
from generator.pack.pack import Pack


class AddOn(NamedTuple):
    """`derive` returns the pack with more worked out. `blocks` can be called from its text."""

    derive: Callable[[Pack], Pack]
    check: PackCheck
    blocks: Mapping[str, NamedBlock]
