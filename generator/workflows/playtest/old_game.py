"""Whatever `diff` takes as OLD -> a game that can be played."""

from dataclasses import replace

from generator.base.findings import BagkitError, PackError, Place, Source, errors_in
from generator.game.playable import why_unplayable
from generator.kit import check_rules, derive
from generator.pack.from_values import as_read, game_values, validated
from generator.pack.model import Battle, Game
from generator.pack.pack import Pack
from generator.press.output.manifest import MANIFEST
from generator.workflows.changes.differences import Keys, Values, compare_values
from generator.workflows.changes.kits import BuiltKit, kits_near
from generator.workflows.changes.narrator import SECTIONS, narrate
from generator.workflows.changes.old_version import Old, find_old
from generator.workflows.changes.printed import Printer
from generator.workflows.playtest.choices import fielded_ids


def old_game(old: Old, new: Pack) -> tuple[Game, str, Values]:
    """Also says where it is from, and gives its values as a manifest has them."""
    source = old.id if isinstance(old, Pack) else str(old)
    try:
        found, source = find_old(old, new, kits_near(new))
        pack = found if isinstance(found, Pack) else _rebuilt(found)
        findings = check_rules(pack)
    except PackError as problem:
        findings = list(problem.findings)
    if errors := errors_in(findings):
        raise BagkitError(f"the old version, {source}, cannot be played: {errors[0]!r}. Compare with one that checks")
    if pack.game.combat is None:
        raise BagkitError(f"the old version, {source}, cannot be played: it has no combat table")
    if reason := why_unplayable(pack.game, fielded_ids(pack.game)):
        raise BagkitError(f"the old version, {source}, cannot be played: {reason}")
    return pack.game, source, found.values if isinstance(found, Pack) else found.manifest["values"]


def edit_sentences(old: Values, new: Pack, battle: Battle) -> tuple[str, ...]:
    """Those of `diff`, less what is about the booklet, the look, or another scenario or map."""

    def bears_on_it(keys: Keys) -> bool:
        if keys[0] == "scenarios":
            is_another_variant = keys[2:3] == ("variants",) and keys[3:4] != (battle.variant_id,)
            return keys[1:2] == (battle.scenario_id,) and not is_another_variant
        if keys[0] == "maps":
            return keys[1:2] == (battle.map,)
        return keys[0] in (*SECTIONS["Units"], *SECTIONS["Rules"])

    changes = [change for change in compare_values(old, new.values) if bears_on_it(change.keys)]
    lines = narrate(old, new.values, changes, Printer(old, new))
    sentences = [f"{line.subject}: {line.text}" for line in lines]
    return tuple(sentences) or ("Nothing that this scenario plays by has changed.",)


def _rebuilt(kit: BuiltKit) -> Pack:
    place = Place(Source(MANIFEST, kit.folder, kit.folder / MANIFEST))
    tree = as_read(game_values(kit.manifest["values"]), place)
    # A manifest has no art, and none is needed to play.
    lost = frozenset([("files",), ("booklet",)])
    pack = derive(Pack(kit.folder, validated(tree), {}, {}, {}, frozenset(), tree, lost=lost))
    # The values have an add-on's counters already, and it would object to making them again.
    return replace(pack, findings=())
