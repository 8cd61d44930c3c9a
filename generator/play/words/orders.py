"""A choice -> its label. A special rule goes by its printed name."""

from generator.play.core.rulebook import Json
from generator.play.words.cast import Cast, counted

# Filled from the choice's own keys, each as a sentence would name it.
_LABELS = {
    "buy": "Buy {of}",
    "place": "Put {piece} in {hex}",
    "choose_entry": "{side} must enter by {zone}",
    "move": "Move {piece} to {hex}",
    "move_through": "Move {piece} through {hex}, and on",
    "exit": "Take {piece} off the map from {hex}",
    "hold": "Leave {piece} where it is",
    "split": "Split off {squads}",
    "merge": "Join up with {into}",
    "load": "Put {piece} aboard {carrier}",
    "unload": "Set {piece} down in {hex}",
    "pick_up": "Pick up {of}",
    "drop": "Drop {of}",
    "charge": "Charge at {target}",
    "lose": "Take the loss from {piece}",
    "resolve": "Resolve the attack on {hex}",
    "play_card": "Play {card}",
    "roll": "Roll at {column}",
    "displace": "Move {piece} aside to {hex}",
    "advance": "Advance {piece} into {hex}",
    "pass": "Pass",
    "rally": "Rally {piece}",
    "restore": "Give {piece} a step",
    "bring_back": "Bring {piece} back in {hex}",
}


def label_of(cast: Cast, choice: Json) -> str:
    do, named = choice["do"], _named(cast, choice)
    if do == "end":
        return "End the phase" if cast.state.turn else "End the setup"
    if do == "fire":
        return "Fire" if cast.state.phase == "fire" else "Attack"
    if do == "aim":
        return f"Attack {named.get('target') or _stack(cast, choice['hex'])}"
    if do == "add":
        return _shooter(cast, choice)
    if do in ("ram", "use") and "rule" in choice:
        return f"{named['rule']}: {named['target']}" if "target" in choice else named["rule"]
    if do == "ram":
        return f"{'Drive onto' if cast.unit(choice['target'])['has_squads'] else 'Ram'} {named['target']}"
    if do == "retreat":
        return f"Retreat {named['piece']} to {named['hex']}" if "hex" in choice else f"{named['piece']} cannot retreat"
    if do == "spend":
        where = f"on {named['carrier']}" if "carrier" in choice else f"in {choice['hex']}"
        return f"Spend the marker worth {choice['worth']} {where}"
    return _LABELS[do].format_map(named)


def rule_of(choice: Json) -> str | None:
    """The path of the special rule that it uses, if it uses one."""
    rule = choice.get("rule") or choice.get("weapon", "").partition(":")[2]
    return f"rules.{rule.removeprefix('rules.').partition('#')[0]}" if rule else None


def _named(cast: Cast, choice: Json) -> dict[str, str]:
    lexicon, named = cast.lexicon, dict(choice)
    named |= {key: cast.name(choice[key]) for key in ("piece", "target", "carrier", "into") if key in choice}
    if "part" in choice:
        named["target"] = f"the {cast.part(choice['target'], choice['part'])} of {named['target']}"
    if "of" in choice:
        is_marker = "worth" in choice
        named["of"] = (
            cast.marker(choice["of"], choice["worth"]) if is_marker else lexicon["units"][choice["of"]]["name"]
        )
    if "zone" in choice:
        named |= {"zone": lexicon["zones"][choice["zone"]], "side": cast.side(choice["side"])}
    if "squads" in choice:
        named["squads"] = counted(choice["squads"], "squad")
    if "card" in choice:
        named["card"] = lexicon["cards"][choice["card"]]
    if "rule" in choice:
        named["rule"] = cast.rule(choice["rule"])
    return named


def _stack(cast: Cast, hex_: str) -> str:
    state = cast.state
    names = (cast.name(state.name[piece]) for piece in state.at[state.book.board.index[hex_]])
    return f"{', '.join(names)} in {hex_}"


def _shooter(cast: Cast, choice: Json) -> str:
    """Without the number that fire."""
    gun, _, rule = choice.get("weapon", "").partition(":")
    words = cast.found(choice["piece"]) + (f": {cast.part(choice['piece'], gun)}" if gun else "")
    # Two counters of infantry may share a hex.
    squads = cast.state.squads[cast.piece(choice["piece"])]
    notes = ([counted(squads, "squad")] if squads > 1 else []) + ([cast.rule(rule)] if rule else [])
    return f"{words} ({', '.join(notes)})" if notes else words
