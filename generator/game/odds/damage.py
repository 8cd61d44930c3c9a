"""A unit and a force's `lost` -> the unit as it starts the battle."""

from collections.abc import Mapping

from generator.pack.model import Fighter, Record

TRACK = "track"


def as_it_starts(unit: Fighter, lost: Mapping[str, int]) -> Fighter:
    """A system with no box left is gone, and a rack with nothing to fire has no Attack."""
    if not isinstance(unit, Record) or not lost:
        return unit

    def left(part: str, boxes: int) -> int:
        return max(boxes - lost.get(f"{unit.id}.{part}", 0), 0)

    stores = {id_: store.model_copy(update={"count": left(id_, store.count)}) for id_, store in unit.stores.items()}
    empty = {id_ for id_, store in stores.items() if not store.count}
    systems = {}
    for id_, system in unit.systems.items():
        if count := left(id_, system.count):
            attack = None if system.fires_from in empty else system.attack
            systems[id_] = system.model_copy(update={"count": count, "attack": attack})
    track = unit.track.model_copy(update={"total": left(TRACK, unit.track.total)})
    return unit.model_copy(update={"systems": systems, "stores": stores, "track": track})
