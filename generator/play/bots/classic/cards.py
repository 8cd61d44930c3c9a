"""When to play a card that lasts a turn."""

from collections.abc import Iterator
from math import sqrt

from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.hands import held_for_an_attack
from generator.play.bots.classic.maneuvers import MovePlan
from generator.play.bots.classic.places import bounties
from generator.play.bots.classic.style import PlayStyle
from generator.play.bots.classic.targets import AttackJudge
from generator.play.bots.classic.threats import Threats
from generator.play.classic.cards import PlayCard
from generator.play.classic.rulebook import EventCard
from generator.play.classic.state import FIGHT, MOVE, ClassicState
from generator.play.core.decisions import Action
from generator.play.core.state import NOBODY
from generator.play.core.turns import enter

# About how many attacks an army makes in a turn.
_ATTACKS = 3
# What a card must gain to be played with one more chance to come. It asks more if there are more.
_PATIENCE, _FOR_A_STORM = 0.8, 0.18


def card_plays(state: ClassicState, known: Briefing, style: PlayStyle) -> Iterator[Action]:
    for play in list(PlayCard.offers(state, NOBODY)):
        turn = dict(style.card_turns).get(play.card)
        card = known.book.cards[play.card]
        if state.turn >= turn if turn else not style.looks_ahead or _is_timely(state, known, style, card):
            yield play


def _is_timely(state: ClassicState, known: Briefing, style: PlayStyle, card: EventCard) -> bool:
    """One that changes moves is for the approach. Any other waits until it does much, or until its last chance."""
    book, played = known.book, state.copy()
    played.in_play += (card.id,)
    played.refigure()
    changed = [piece for piece in state.on_map() if played.now[piece] is not state.now[piece]]
    own = 0
    for piece in changed:
        own |= card.conditions & played.now[piece].conditions if state.team[piece] == known.team else 0
    others = card.conditions & ~own
    is_for_attack = bool(own & ~book.on_defense or own & book.on_attacks or others & book.on_defense)
    # The side that moves last has no enemy turn after its own last one.
    left = book.last_turn - state.turn - (not is_for_attack and known.side == len(book.sides) - 1)
    if left <= 0 or not changed:
        return left <= 0
    if not card.conditions & (book.on_attacks | book.on_defense):
        return any(_stride(played, piece) != _stride(state, piece) for piece in changed)
    enemy = next(side for side, team in enumerate(book.teams) if team != known.team)
    attacker, team = (known.side, book.teams[enemy]) if is_for_attack else (enemy, known.team)
    threats, prizes = Threats(state, known.ground, team, state.occupied[team]), bounties(state, known, style)
    before = _prospects(state, known, attacker, threats, prizes)
    if any(_clout(played, piece) != _clout(state, piece) for piece in changed):
        threats = Threats(played, known.ground, team, state.occupied[team])
    after = _prospects(played, known, attacker, threats, prizes)
    gains = {hex_: abs(after.get(hex_, 0) - before.get(hex_, 0)) for hex_ in before | after}
    if sum(sorted(gains.values())[-_ATTACKS:]) > _PATIENCE * sqrt(left):
        return True
    # Chances to storm a prize are few, so less is asked of a card for one. But the storm has to come off.
    least = _FOR_A_STORM * sqrt(left)
    is_promising = is_for_attack and any(gains.get(hex_, 0) > 0.7 * least for hex_ in prizes)
    return is_promising and _gain_in_a_storm(played, known, style) > least


def _gain_in_a_storm(played: ClassicState, known: Briefing, style: PlayStyle) -> float:
    """What the card last played adds to the coming attacks, if one of them is on a prize. It uses the state up."""
    book = known.book
    own = (index for index, phase in enumerate(book.phases) if phase.side in (None, known.side))
    index = next((index for index in own if book.phases[index].do in (MOVE, FIGHT)), None)
    if index is None or book.phases[index].do != MOVE:
        return 0
    enter(played, book.family.phases[MOVE](known.side, index))
    if not (thrusts := MovePlan(played, known, style).storm_tried_out()):
        return 0
    prizes = bounties(played, known, style)

    def gain() -> float:
        judge, friends = AttackJudge(played, known, style, prizes), played.occupied[known.team]
        return sum(judge.gain((thrust.target,), thrust.posts, friends) for thrust in thrusts)

    with_it = gain()
    played.in_play = played.in_play[:-1]
    played.refigure()
    return with_it - gain()


def _stride(state: ClassicState, piece: int) -> int:
    return min(state.now[piece].ticks // state.book.board.point, state.now[piece].most)


def _clout(state: ClassicState, piece: int) -> tuple[int, int, int]:
    return state.now[piece].attack, state.now[piece].ticks, state.now[piece].most


def _prospects(
    state: ClassicState, known: Briefing, attacker: int, threats: Threats, prizes: dict[int, float]
) -> dict[int, float]:
    """What that side's next attack on each hex could gain. It keeps its cards for one attack for a prize."""
    book, combat, stage, found = known.book, known.combat, known.values.stage(state), {}
    held = held_for_an_attack(state, attacker)
    for hex_ in known.ground.listed[threats.held]:
        if posts := book.touches[hex_] & threats.anywhere:
            stack = combat.stack(state, state.at[hex_], stage)
            defense, shift = stack.defense[known.ground.siege[hex_, posts][0]]
            totals, guns = threats[hex_]
            # Only a prize draws all who could come.
            room = posts.bit_count() * book.hex_room
            most = room if hex_ in prizes else min(_ATTACKS, room)
            attack = totals[min(len(totals), most) - 1] + guns
            shift += book.shift_for[state.conditions_of(attacker) | (held if hex_ in prizes else 0)]
            forecast = stack.forecasts[False][combat.rank[attack, defense, shift]]
            found[hex_] = max(0, forecast.net + forecast.emptied * prizes.get(hex_, 0))
    return found
