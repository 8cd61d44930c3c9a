"""A tap that does nothing -> the choices that it may have meant, and the engine's reason for refusing those."""

from generator.play.choices import as_action, as_choices
from generator.play.core.decisions import Refused, awaited
from generator.play.core.rulebook import Json
from generator.play.core.state import SETUP, State
from generator.play.core.turns import is_between_actions, phase_of
from generator.play.ogre.firing import shots_left
from generator.play.ogre.rule_moves import last_part
from generator.play.ogre.state import OgreState
from generator.play.ogre.volleys import Aim
from generator.play.screen.options import tried

_TO_A_HEX = ["place", "move", "retreat", "displace", "advance", "bring_back"]


def why_not_there(state: State, held: int, hex_: str) -> str | None:
    """For the piece in hand, or with none for whatever stands in the hex."""
    stack = state.at.get(state.book.board.index[hex_], ())
    enemy = next((one for one in stack if state.team[one] != state.book.teams[awaited(state).side]), 0)
    kinds, piece = {kind.do for kind in phase_of(state).actions}, state.name[held]
    if enemy and "aim" in kinds and is_between_actions(state):
        return _why_no_attack(state, held, enemy, hex_)
    if not held:
        return None
    if not is_between_actions(state):
        kinds = {one.do for one in awaited(state).offers(state) if hasattr(one, "hex")}
    if enemy and "ram" in kinds:
        return _refusal(state, {"do": "ram", "piece": piece, "target": state.name[enemy]})
    meant = next((do for do in _TO_A_HEX if do in kinds), None)
    if "unload" in kinds and isinstance(state, OgreState) and state.carrier[held]:
        meant = "unload"
    return _refusal(state, {"do": meant, "piece": piece, "hex": hex_}) if meant else None


def why_idle(state: State, piece: int) -> str | None:
    """For a piece of the side that must choose, which has nothing on offer."""
    offered = {one.do for one in awaited(state).offers(state)}
    kinds = {kind.do for kind in phase_of(state).actions}
    if not is_between_actions(state):
        return _refusal(state, _adding(state, piece)) if offered & {"add", "fire"} else None
    if state.phase == SETUP:
        return "it comes onto the map once play has begun" if state.hex[piece] == -1 and state.entry[piece] else None
    if "move" in kinds:
        return state.why_stuck(piece) or "it has no move left to make in this phase"
    if "aim" in kinds:
        return "it has made its attack, or has no target that it can attack"
    do = next((do for do in ("rally", "restore") if do in kinds), None)
    return _refusal(state, {"do": do, "piece": state.name[piece]}) if do else None


def _why_no_attack(state: State, held: int, enemy: int, hex_: str) -> str | None:
    aim = {"do": "aim", "hex": hex_}
    if isinstance(state, OgreState):
        (aim,) = as_choices(state, [Aim(enemy, last_part(state, enemy))])
    if (reason := _refusal(state, aim)) or not held:
        return reason
    aimed = tried(state, as_action(state, aim))
    return _refusal(aimed, _adding(aimed, held))


def _adding(state: State, piece: int) -> Json:
    """With the gun that has the best claim."""
    choice = {"do": "add", "piece": state.name[piece]}
    if isinstance(state, OgreState) and state.type[piece].ways:
        way = max(state.type[piece].ways, key=lambda way: (shots_left(state, piece, way) > 0, way.range))
        choice |= {"weapon": way.id} if way.id else {}
    return choice


def _refusal(state: State, choice: Json) -> str | None:
    try:
        return awaited(state).refusal(state, as_action(state, choice))
    except Refused as reason:
        return str(reason)
