"""A pack -> what the page of play holds, and what its engine is given."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from generator.base.json_text import Json
from generator.compose.text.blocks.combat import combat_table
from generator.compose.text.blocks.rules import in_print_order
from generator.compose.text.blocks.scenarios import outcome
from generator.game.battle import full_name
from generator.game.rulebook.compiler import CompiledBattle
from generator.graphics.document import Paragraph, plain, rich
from generator.pack.model import Battle
from generator.play.bots.match import BOTS
from generator.play.screen.scene import FaceKey
from generator.workflows.playtest.choices import DEFAULT_BOT
from generator.workflows.web_box import GameBox


class PlayContents(NamedTuple):
    """`page` is for scripts/play/main.js, and `battles` for a `Desk`. Each battle's `faces` are not yet in the box."""

    page: Json
    battles: Json
    faces: dict[str, list[FaceKey]]


def play_contents(box: GameBox, aids: Mapping[str, Iterable[str]], first: Battle | None = None) -> PlayContents:
    """`aids` has the pictures of each of the pack's cards. `first` is the battle that was asked for, if one was."""
    pack, battles, faces, offered = box.scope.prose.pack, {}, {}, []
    for battle in box.scope.mix.battles:
        compiled = CompiledBattle(pack.game, battle)
        words = box.lexicon(compiled)
        battles[battle.full_id] = {"rulebook": compiled.book.data, "lexicon": words}
        box.add_map(battle.map)
        faces[battle.full_id] = list(box.every_face(compiled, words))
        offered.append(_offer(box, compiled))
    box.add_rules(f"rules.{id_}" for id_ in pack.game.rules)
    box.add_page("combat", "Combat table", combat_table(box.scope))
    prose = box.scope.prose
    for card in in_print_order(pack.game.cards[id_] for id_ in aids):
        for each in prose.repeats(card.each)[:1]:
            box.add_page(f"cards.{card.id}", plain(prose.inline(card.title, each)), pictures=aids[card.id])
    about = {
        "id": pack.id,
        "fingerprint": pack.fingerprint,
        "bots": [DEFAULT_BOT, *sorted(BOTS.keys() - {DEFAULT_BOT})],
    }
    page = about | {"battles": offered, "first": first and first.full_id, "art": box.art}
    return PlayContents(page, battles, faces)


def _offer(box: GameBox, compiled: CompiledBattle) -> Json:
    battle, book, (game, prose) = compiled.battle, compiled.book, (box.scope.game, box.scope.prose)
    scenario = game.scenarios[battle.scenario_id]
    name = full_name(game, battle)
    story = [prose.one_line(text) for text in dict.fromkeys((scenario.text, battle.text)) if text]
    left_out = _not_played(box, book.not_played)
    blocks = [Paragraph(rich(words)) for words in story] + outcome(box.scope, battle) + prose.blocks(battle.setup)
    box.add_page(f"battles.{battle.full_id}", name, blocks, [box.art["maps"][battle.map]["key"]])
    # The side that has a score is the one that the game is about.
    person = game.score.side if game.score and game.score.side in book.sides else book.sides[0]
    about = {"id": battle.full_id, "name": name, "map": battle.map, "sides": book.sides, "person": person}
    return about | {"story": story + left_out}


def _not_played(box: GameBox, paths: Iterable[str]) -> list[str]:
    names = [box.scope.game.rules[path.removeprefix("rules.")].name for path in paths if path.startswith("rules.")]
    return [f"Not played here, since they are only prose: {', '.join(names)}."] if names else []
