"""The attack that is being built or resolved -> its figures, its column and its exact chances, in words."""

from fractions import Fraction

from generator.play.core.rulebook import Json
from generator.play.screen.camera import blow
from generator.play.words.cast import Cast, all_of, counted


def attack_panel(cast: Cast, view: Json) -> Json | None:
    if (attack := view.get("attack")) is None:
        return None
    by, targets = [one["piece"] for one in attack["by"]], attack.get("targets") or [attack["target"]]
    hexes = attack.get("hexes") or [cast.hex_of(cast.piece(targets[0]))]
    shown = {"title": f"Attack on {all_of(map(cast.found, targets))}", "strokes": lines_of_fire(cast, by, hexes)}
    if "result" in attack:
        return shown | {"figures": f"The result is {cast.result(attack['result'])}.", "chances": []}
    if not by:
        return shown | {"figures": "Nobody has joined it yet.", "chances": []}
    against = "on a track" if attack["defense"] is None else f"against Defense {attack['defense']}"
    shift = f", shifted {attack['shift']:+}" if attack.get("shift") else ""
    figures = f"By {all_of(_shooter(cast, one) for one in attack['by'])}. Attack {attack['attack']} {against}{shift}."
    chances = [[_meaning(cast, view, code), share, float(Fraction(share))] for code, share in attack["chances"].items()]
    return shown | {"figures": figures, "column": column_of(attack), "chances": chances}


def _shooter(cast: Cast, joined: Json) -> str:
    """As in "Mark V (2 × Missile)"."""
    name, gun = cast.name(joined["piece"]), joined.get("weapon", "").partition(":")[0]
    return f"{name} ({joined['count']}\xa0×\xa0{cast.part(joined['piece'], gun)})" if gun else name


def lines_of_fire(cast: Cast, by: list[str], hexes: list[str | None]) -> list[list[str]]:
    return list(blow([cast.hex_of(cast.piece(id_)) for id_ in by], hexes))


def column_of(attack: Json) -> str:
    return "too weak" if attack["column"] in (None, "none") else str(attack["column"])


def _meaning(cast: Cast, view: Json, code: str) -> str:
    """A table of the pack's own has names for its results. What Ogre's do depends on the target."""
    attack = view["attack"]
    if "target" not in attack or code == "-":
        return cast.result(code)
    target = cast.type_of(attack["target"])
    if code == "X":
        return f"X: {counted(attack['attack'], 'box')} lost" if attack["defense"] is None else "X: destroyed"
    if target.is_big or target.on_d == "nothing":
        return "D: no harm"
    is_disabled = any(one["id"] == attack["target"] and one.get("disabled") for one in view["pieces"])
    return "D: destroyed" if is_disabled else f"D: {target.on_d}"
