"""Which place each unit fights for in this turn."""

from dataclasses import dataclass

from generator.play.bots.classic.battlefield import NEVER
from generator.play.bots.classic.briefing import Briefing
from generator.play.bots.classic.orders import Dispatcher, Orders
from generator.play.bots.classic.places import bounties_of, goal_of, is_ahead, prizes_now
from generator.play.bots.classic.style import PlayStyle
from generator.play.bots.classic.values import Prize
from generator.play.classic.state import MOVE, ClassicState
from generator.play.core.victory import progress

# What is left of a place's draw for each turn that it takes to get there.
_FADING = 0.5
_MAIN_EFFORT = 12
# How keenly a unit goes to an outpost, where the plan has accepted the danger.
_ORDERED = 8
# The places' weights for the reserve are rounded to so many parts, so that its hub has mostly been worked out before.
_HUB_PARTS = 6


@dataclass(slots=True)
class Front:
    """A `goal` that the side defends, if it `is_ours`, or else attacks. With no `prize`, it is an enemy to hunt.

    `nearest` is the hex of the enemy that could be there soonest, in `warning` turns. It has a `need` of so much
    strength, of which some is `sent`.
    """

    prize: Prize | None
    goal: int
    worth: float
    is_ours: bool = False
    nearest: int = -1
    warning: float = NEVER
    need: float = 0
    sent: float = 0


class Staff:
    """Gives `orders` to each of the side's units. `keepers` are to stand in a prize, and `runners` to leave the map."""

    def __init__(self, state: ClassicState, known: Briefing, style: PlayStyle) -> None:
        self._state, self._known, self._style = state, known, style
        self._time = known.ground.marches[known.side, state.turn]
        self._dispatcher = Dispatcher(state, known, style)
        self._enemies = [piece for piece in state.of_team(None) if state.team[piece] != known.team]
        self._free = list(state.forces[known.side])
        self.orders: dict[int, Orders] = {}
        self.keepers: list[int] = []
        self.runners: list[int] = []
        self.fronts: list[Front] = []
        prizes = prizes_now(state, known, style)
        self.bounties = bounties_of(prizes, state, known, style)
        for prize in prizes:
            if prize.kind == "exit" and prize.is_wanted:
                self._send_off(prize)
            elif (goal := goal_of(state, prize, known.team))[0]:
                self.fronts.append(Front(prize, goal[0], prize.worth, goal[1]))
        self._size_up_the_enemy()
        for front in self.fronts if state.turn or not style.starts_massed else ():
            self._post_keepers(front)
        self._weigh()
        self._share_out()

    def _way_to(self, piece: int, goal: int) -> tuple[float, int]:
        """The turns that it takes to get there, and the hex that it starts from."""
        state, ground = self._state, self._known.ground
        type_, here, wait = state.type[piece], state.hex[piece], 0.0
        if here < 0:
            if not (starts := (state.entry[piece] | state.start[piece]) & type_.mobility.open):
                return NEVER, -1
            here = ground.nearest[type_.mobility, starts, goal]
            wait = max(0, state.due[piece] - max(1, state.turn)) + (0.2 if state.turn else 0)
        return wait + min(NEVER, type_.mobility.costs_to[goal][here] / ground.pace[state.side[piece], type_]), here

    def _send_off(self, prize: Prize) -> None:
        """The cheapest that can get there in time. Until the rest of the victory is won, they go as late as is safe."""
        state, team = self._state, self._known.team
        gone = sum(state.team[piece] == team and prize.hexes >> state.hex[piece] & 1 for piece in state.exited)
        is_all = all(progress(state, goal, team) >= goal.number for goal in prize.after)
        able = (piece for piece in self._free if prize.who is None or state.type[piece].id in prize.who)
        turns = {piece: way for piece in able if (way := self._way_to(piece, prize.hexes)[0]) < self._time}
        thrift = 0.2 if is_all else 2 / self._known.values.strength
        order = sorted(turns, key=lambda piece: turns[piece] + thrift * state.now[piece].attack)
        is_for_points = not any(goal.kind == "exit" for goal in self._known.book.goals)
        for piece in order[: max(0, prize.number - gone + 2 * is_all) if gone < prize.number else 0]:
            if (is_all and not is_for_points) or self._time - turns[piece] <= self._style.spare_turns:
                self._free.remove(piece)
                self.runners.append(piece)
                self.orders[piece] = self._dispatcher.march(piece, prize.hexes, turns[piece], 2 if is_all else 1)

    def _ways(self, piece: int, goals: tuple[int, ...]) -> list[float]:
        """The turns that it takes to get to each."""
        state = self._state
        if state.hex[piece] < 0:
            return [self._way_to(piece, goal)[0] for goal in goals]
        return self._known.ground.turns[state.side[piece], state.type[piece], state.hex[piece], goals]

    def _size_up_the_enemy(self) -> None:
        """Each enemy is shared among the places that it could get to in time, by their worth and nearness."""
        state, fronts = self._state, self.fronts
        goals = tuple([front.goal for front in fronts])
        for enemy in self._enemies if fronts else ():
            side, printed, here = state.side[enemy], state.now[enemy].printed, state.hex[enemy]
            time = self._known.ground.marches[side, state.turn + (side < state.mover)] + 0.3
            total, draws = 0.0, []
            for front, turns in zip(fronts, self._ways(enemy, goals), strict=True):
                if turns < front.warning:
                    front.warning, front.nearest = turns, here if here >= 0 else self._way_to(enemy, front.goal)[1]
                if not front.is_ours and turns < 2:
                    front.need += printed.defense * (2 - turns)
                if turns <= time:
                    total += (draw := front.worth * _FADING**turns)
                    if front.is_ours and draw:
                        draws.append((front, draw))
            for front, draw in draws:
                front.need += 0.7 * printed.attack * draw / total

    def _post_keepers(self, front: Front) -> None:
        """For a place that no enemy is in."""
        state, prize = self._state, front.prize
        assert prize is not None
        is_denied = not prize.is_wanted and prize.kind in ("reach", "exit")
        if not front.goal & ~state.blocked_for(self._known.team) or (is_denied and front.goal.bit_count() > 3):
            return
        if front.is_ours and not front.need and not (prize.is_wanted and prize.kind == "hold"):
            return
        is_outpost, costs = all(prize.id != one.id for one in self._known.values.prizes), {}
        for piece in self._free:
            turns = self._way_to(piece, front.goal)[0]
            is_fit = not prize.is_wanted or prize.who is None or state.type[piece].id in prize.who
            # One that has had its move is of use only if it is there.
            if turns and state.turn and state.has_moved[piece]:
                turns += 1
            if is_fit and turns <= (self._time if front.is_ours or front.warning > 1 else 1):
                costs[piece] = self._cost_as_keeper(piece, turns, is_exposed=is_outpost or front.warning < 2)
        number = front.goal.bit_count() if is_denied else prize.number
        # In a setup no place is yet its own, but a plan of full garrisons holds from the start.
        is_kept = front.is_ours or not (state.turn or self._style.garrison)
        if is_kept and front.goal.bit_count() == 1 and not is_outpost and self._is_besieged(front):
            number = max(number, self._known.book.hex_room)
        keenness = _ORDERED if is_outpost else 1.5
        for piece in sorted(costs, key=costs.__getitem__)[: min(number, 1 + len(self._free) // 2)]:
            self._free.remove(piece)
            self.keepers.append(piece)
            self.orders[piece] = self._dispatcher.march(piece, front.goal, self._way_to(piece, front.goal)[0], keenness)
            front.sent += state.now[piece].defense

    def _cost_as_keeper(self, piece: int, turns: float, *, is_exposed: bool) -> float:
        """The sturdiest is best for a place that is exposed, and otherwise the least missed. Guns come last."""
        state, printed = self._state, self._state.now[piece].printed
        if not state.turn and not turns and state.hex[piece] >= 0:
            # The scenario has put it there.
            return -NEVER
        merit = 2 * printed.defense - 0.5 * printed.attack if is_exposed else -printed.attack
        delay = turns + 1 if turns > 1 else 0.5 * turns + 0.2 * (turns > 0)
        return delay - 0.5 * merit / self._known.values.strength + 0.5 * state.type[piece].bombards

    def _is_besieged(self, front: Front) -> bool:
        """Whether it is to be filled with units."""
        is_pressed = front.warning < 3 and front.need > self._style.garrison * self._known.values.strength
        return is_pressed or not self._style.garrison

    def _weigh(self) -> None:
        """What it has not the strength to take, or has no need of, draws it less."""
        state, known, style = self._state, self._known, self._style
        might = sum([state.now[piece].printed.attack for piece in self._free])
        wants_kills = not all(progress(state, goal, known.team) >= goal.number for goal in known.values.kill_goals)
        on_map = [enemy for enemy in self._enemies if state.hex[enemy] >= 0]
        if on_map and self._free and (wants_kills or not self.fronts):
            self.fronts.append(self._hunt(on_map, might))
        is_content = style.greed < 1 and any(not one.is_ours for one in self.fronts) and is_ahead(state, known.team)
        if is_content and not known.values.prizes:
            # With no place to guard, the side that is winning has only to keep out of harm's way.
            self.fronts = []
        for front in self.fronts:
            front.need += 0.3 * known.values.strength
            if not front.is_ours:
                front.worth *= min(1.0, might / front.need) ** 2 * (style.greed if is_content else 1)
        if first := self._main_effort():
            first.worth *= _MAIN_EFFORT

    def _main_effort(self) -> Front | None:
        """The place that its plan puts first; or else, of those that it has to storm, the best for its army."""
        state, style = self._state, self._style
        if named := [front for front in self.fronts if front.prize and front.prize.id == style.first]:
            return named[0]
        enemies = state.blocked_for(self._known.team)
        held = [front for front in self.fronts if front.prize and not front.is_ours and front.goal & enemies]

        def promise(front: Front) -> float:
            ways = ((state.now[piece].printed.attack, self._way_to(piece, front.goal)[0]) for piece in self._free)
            return front.worth * sum(attack * 0.75**turns for attack, turns in ways if turns <= self._time)

        return max(held, key=promise) if style.looks_ahead and len(held) > 1 else None

    def _hunt(self, enemies: list[int], might: int) -> Front:
        """It goes for the enemy that is nearest to its army as a whole, and the more keenly the stronger it is."""
        state, known = self._state, self._known
        own = [state.hex[piece] for piece in self._free if state.hex[piece] >= 0] or known.ground.listed[known.home]
        distances = known.book.board.distances
        prey = min((state.hex[enemy] for enemy in enemies), key=lambda hex_: sum(map(distances[hex_].__getitem__, own)))
        edge = might / max(1, sum([state.now[enemy].printed.defense for enemy in enemies]))
        worth = known.values.win * self._style.hunger * min(1.0, edge) ** 4 / (2 if self.fronts else 1)
        return Front(None, 1 << prey, worth, nearest=prey, warning=0, need=might)

    def _share_out(self) -> None:
        """An attack that would get far too little is called off, if there is another."""
        state, fronts = self._state, self.fronts
        goals = tuple([front.goal for front in fronts])
        ways = {piece: self._ways(piece, goals) for piece in self._free}
        kept, enemies = [front.sent for front in fronts], state.blocked_for(self._known.team)
        chosen = self._choices(ways)
        attacks = [front for front in fronts if not front.is_ours and front.goal & enemies]
        weakest = min(attacks, key=lambda front: front.sent / front.need) if len(attacks) > 1 else None
        if weakest and 0 < weakest.sent < self._style.massing * weakest.need:
            weakest.worth /= 100
            for front, sent in zip(fronts, kept, strict=True):
                front.sent = sent
            chosen = self._choices(ways)
        hub = self._hub()
        for piece in self._free:
            own, turns = chosen.get(piece, (None, 0))
            if own is None or (own.is_ours and own.nearest < 0) or (not own.is_ours and self._is_last_move(piece)):
                self.orders[piece] = self._dispatcher.stand_by(piece)
            elif hub is not None and own.prize:
                self.orders[piece] = self._dispatcher.muster(piece, hub)
            elif own.is_ours:
                self.orders[piece] = self._dispatcher.guard(piece, own.goal, own.nearest)
            else:
                self.orders[piece] = self._dispatcher.advance(piece, own.goal, turns)

    def _hub(self) -> int | None:
        """Where its reserve waits, if it keeps one: between all the places, and nearest those that the enemy nears.

        One that is lost or given up counts too, since that is where the enemy can be struck.
        """
        known, style = self._known, self._style
        if not style.muster or not known.can_keep_a_reserve or not self._enemies:
            return None
        goals = tuple([prize.hexes for prize in known.values.prizes])
        ways = zip(*[self._ways(enemy, goals) for enemy in self._enemies], strict=True)
        draws = [
            prize.worth * (1 + (prize.id == style.first)) * sum([_FADING ** (2 * turns) for turns in each])
            for prize, each in zip(known.values.prizes, ways, strict=True)
        ]
        return known.ground.hubs[known.usual, goals, tuple([round(_HUB_PARTS * draw / max(draws)) for draw in draws])]

    def _is_last_move(self, piece: int) -> bool:
        """After which it is of no use to be nearer to anything."""
        state, known = self._state, self._known
        if not self._style.looks_ahead or state.turn < known.book.last_turn or state.hex[piece] < 0:
            return False
        return MOVE not in known.ground.later[known.side, state.type[piece], state.pending[0][0].index]

    def _choices(self, ways: dict[int, list[float]]) -> dict[int, tuple[Front, float]]:
        """Each unit's front, and the turns to it. The nearest choose first, and one draws less as its need is met."""
        chosen: dict[int, tuple[Front, float]] = {}
        for piece in sorted(ways, key=lambda piece: min(ways[piece])) if self.fronts else ():
            best = 0.0
            for front, turns in zip(self.fronts, ways[piece], strict=True):
                draw = front.worth * _FADING**turns / (1 + (front.sent / front.need) ** 2)
                if turns > self._time + 0.3:
                    draw /= 100
                if draw > best:
                    best, chosen[piece] = draw, (front, turns)
            if best:
                front, printed = chosen[piece][0], self._state.now[piece].printed
                front.sent += printed.defense if front.is_ours else printed.attack
        return chosen
