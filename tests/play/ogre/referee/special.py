"""What is general in special rules: whose they are, where they apply, how often and at what cost.

Whether a rule then does just what its sentence says is for the tests of each rule.
"""

from tests.play.ogre.referee.ground import is_one_of
from tests.play.ogre.referee.table import Piece, require

# Events whose piece is the one that has the rule.
OWN_EVENTS = ("use", "roll", "charge", "ram", "withdraw", "pick_up", "drop")
# The verbs that can bring about an event with no attack.
CAUSES = {"destroy": "destroy", "disable": "disable", "recover": "recover", "cross_off": "cross_off"}


def _has(rule, piece):
    return not rule.who or is_one_of(piece.unit, [word.partition(".")[0] for word in rule.who])


def _applies(table, rule):
    return not rule.only_in or not {table.battle.scenario_id, table.battle.full_id}.isdisjoint(rule.only_in)


def _rule(table, path):
    id_ = path.rpartition(".")[2]
    require(id_ in table.game.rules, "there is no such rule")
    require(_applies(table, table.game.rules[id_]), "that rule belongs to another scenario")
    return table.game.rules[id_]


def _steps(holders):
    for holder in holders:
        yield from holder.do
        yield from _steps(holder.do)


def _figure(table, rule, amount):
    if amount in rule.figures:
        return rule.figures[amount]
    if amount.isdigit():
        return int(amount)
    found = table.game
    for key in amount.split("."):
        found = found[key] if isinstance(found, dict) else getattr(found, "figures", {}).get(key) or getattr(found, key)
    return found


def check_rule(table, event):
    if event["event"] == "score":
        return
    rule = _rule(table, event["rule"])
    owners = [table.piece(event["piece"])] if event["event"] in OWN_EVENTS else table.pieces.values()
    require(any(_has(rule, piece) for piece in owners), "that is somebody else's rule")


def can_cause(table, event):
    if "rule" not in event:
        return False
    rule = _rule(table, event["rule"])
    return any(step.verb == CAUSES.get(event["event"]) for step in _steps([*rule.effects, *rule.roll]))


def always(table, piece, verb, word):
    rules = [rule for rule in table.game.rules.values() if _applies(table, rule) and _has(rule, piece)]
    effects = [effect for rule in rules for effect in rule.effects if effect.when == "always"]
    return any(getattr(step, verb) == word for step in _steps(effects))


def way_of_firing(table, rule_id, piece, gun_id):
    """The gun as this rule fires it, how many barrels that takes, and the rule."""
    rule = _rule(table, rule_id)
    is_its_own = not rule.who or is_one_of(piece.unit, rule.who) or f"{piece.unit.id}.{gun_id}" in rule.who
    effect = next((effect for effect in rule.effects if effect.when == "firing"), None)
    require(is_its_own and effect, "that gun cannot fire so")
    changes = {key: _figure(table, rule, amount) for key in ("attack", "range") if (amount := getattr(effect, key))}
    return piece.guns[gun_id]._replace(**changes), _figure(table, rule, effect.guns or "1"), rule


def use(table, event):
    rule = _rule(table, event["rule"])
    phases = {"before_moving": "move", "instead_of_moving": "move", "instead_of_firing": "fire"}
    effect = next((effect for effect in rule.effects if phases.get(effect.when) == table.phase), None)
    require(effect, "that rule cannot be used now")
    piece = table.standing(table.actor(event["piece"], table.phase).id)
    table.uses[piece.side, rule.id] += 1
    if effect.uses:
        require(table.uses[piece.side, rule.id] <= _figure(table, rule, effect.uses), "that rule is used up")
    if effect.range and event["target"]:
        target = table.standing(event["target"].partition(".")[0])
        require(table.ground.distance(piece.hex, target.hex) <= _figure(table, rule, effect.range), "it is too far")
    if effect.spend:
        table.paid[effect.spend] += _figure(table, rule, effect.cost or "1")
        require(table.paid[effect.spend] <= table.made[effect.spend], "it spends what was never made")
    if effect.when == "instead_of_firing":
        require(not piece.fired, "it has fired")
        piece.fired.update({id_: gun.count * piece.squads for id_, gun in piece.guns.items()})
    else:
        require(not piece.spent and not piece.has_stopped, "it has moved")
        piece.has_stopped = effect.when == "instead_of_moving"
    for step in _steps([effect]):
        if step.set == "move":
            first, _, second = str(_figure(table, rule, step.to)).partition("/")
            piece.special_move = int(first), int(second or 0)


def load(table, event):
    piece, carrier = table.actor(event["piece"], "setup", "move"), table.piece(event["carrier"])
    require(carrier.is_in_play and always(table, carrier, "allow", "passengers"), "that takes no passengers")
    require(carrier.side in table.team(piece.side) and piece.is_infantry, "that cannot ride in it")
    require(not any(p.carrier is carrier for p in table.pieces.values()), "it is full")
    if table.phase != "setup":
        require(table.ground.distance(table.standing(piece.id).hex, carrier.hex) <= 1, "it is too far")
        require(not piece.spent and not piece.has_stopped, "it has moved")
    piece.status, piece.hex, piece.carrier, piece.has_stopped = "aboard", None, carrier, True


def unload(table, event):
    piece = table.piece(event["piece"])
    require(piece.status == "aboard", "it is not aboard")
    require(table.ground.distance(piece.carrier.hex, event["hex"]) <= 1, "it is too far")
    is_thrown_out = not piece.carrier.is_in_play
    piece.status, piece.hex, piece.carrier = "on the map", event["hex"], None
    if not is_thrown_out:
        require(not table.actor(piece.id, "move").has_stopped, "it has had its move")
        require(table.ground.may_stand(piece.unit, piece.hex), "it cannot stand there")
        table.check_stacking(piece.hex, piece.side)
    piece.has_stopped = True


def restore(table, event):
    piece, part = table.standing(event["piece"]), event["part"]
    piece.boxes[part] += event["boxes"]
    new = Piece(piece.id, piece.unit, piece.side, 1, 0)
    require(piece.boxes[part] <= new.boxes[part], "it mends more than was lost")


def replace(table, event):
    old = table.standing(event["piece"])
    old.unit = table.units[event["of"]]
    new = Piece(old.id, old.unit, old.side, old.squads, old.due)
    old.guns, old.boxes = new.guns, new.boxes


def marker(table, event):
    table.made[event["of"]] += event["worth"]


def fact(table, event):
    table.facts[event["fact"]] += 1


def score(table, event):
    scored = table.game.score.events.get(event["rule"].rpartition(".")[2])
    require(scored and event["points"] == scored.points, "that is worth another number of points")
    table.score += scored.points
    require(event["total"] == table.score, "the score does not add up")


READERS = {reader.__name__: reader for reader in (use, load, unload, restore, replace, marker, fact, score)}
