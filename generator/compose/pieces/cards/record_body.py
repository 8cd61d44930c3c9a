"""A record's systems and track -> slices of boxes to cross off."""

import math
from collections.abc import Sequence
from itertools import groupby

from generator.compose.pieces.cards.frame import LARGE_FRAME
from generator.compose.text.blocks.figures import figure
from generator.compose.text.blocks.records import stores_of
from generator.graphics.colors import WHITE
from generator.graphics.document import rich, run
from generator.graphics.drawing import POINT, Box, Path, Shape, line, rectangle
from generator.graphics.typeset.forms import BOX, box_row, boxes_per_row
from generator.graphics.typeset.slices import Slice, fused
from generator.graphics.typeset.typesetter import Typesetter
from generator.pack.model import Record, System, Track
from generator.pack.model.records import Store

# The columns of a record card need all of this, whatever the size of the other cards.
_WIDTH = LARGE_FRAME.body.width
_ZONE_WIDTH = 9.0
_NAME_X, _ATTACK_X, _DEFENSE_X, _BOXES_X = 10.5, 42.5, 51.5, 57.4
_NAME_WIDTH = _ATTACK_X - _NAME_X - 3.6
_TRACK_X = 17.0
_BOXES_IN_LINE = 6
_ROW = BOX + 0.9


def box_runs(record: Record) -> list[tuple[System | Store | Track, int]]:
    """All that has boxes on its card, and how many, from the top down."""
    systems = [(system, system.count) for system in record.systems_by_range if _has_boxes(system)]
    return [*systems, *((store, store.count) for store in stores_of(record)), (record.track, record.track.total)]


def _has_boxes(system: System) -> bool:
    return system.targetable or system.one_shot


def system_slices(setter: Typesetter, record: Record) -> list[Slice]:
    """Systems in zones by range, longest first: the order in which they come into play."""
    if not record.systems:
        return []
    heads = (
        ("Range", _ZONE_WIDTH / 2, "c", _ZONE_WIDTH),
        ("System", _NAME_X, "l", _NAME_WIDTH),
        ("Attack", _ATTACK_X, "c", 8),
        ("Defense", _DEFENSE_X, "c", 9),
    )
    palette = setter.palette
    shapes: list[Shape] = []
    for text, x, align, width in heads:
        shapes += setter.label(text, x, 2.2, 7, palette.accent, align, within=width)
    head = Slice(3.4, [*shapes, Path(line((0, 3.3), (_WIDTH, 3.3)), stroke=palette.accent, width=0.3)])
    slices = [head]
    for _, systems in groupby(record.systems_by_range, key=lambda system: system.range):
        zone = list(systems)
        rows = [row for system in zone for row in _system_rows(setter, system)]
        reach = _figure(setter, zone[0], zone[0].range, _ZONE_WIDTH / 2)
        bottom = rows[-1].height + 0.3
        rule = Path(line((0, bottom), (_WIDTH, bottom)), stroke=palette.hairline, width=0.15)
        rows[0] = rows[0]._replace(shapes=[*rows[0].shapes, *reach], gap=0.3, glued=len(slices) == 1)
        rows[-1] = rows[-1]._replace(height=bottom, shapes=[*rows[-1].shapes, rule])
        for row in rows:
            gap_below = 0.7 if row is rows[-1] else 0
            strip = Path(rectangle(Box(0, 0, _ZONE_WIDTH, row.height + 0.1 - gap_below + 0.3)), palette.ground)
            above = fused([head, row.head]) if row.head else head
            reminder = () if row is rows[0] else reach
            slices.append(row._replace(shapes=[strip, *row.shapes], head=above, reminder=reminder))
    return slices


def _figure(setter: Typesetter, system: System, value: int | None, x: float) -> list[Shape]:
    text = rich(run(figure(value))._replace(place=system.id.place))
    fitted = setter.fit(text, "bold", 8.5, (10, 7), where="its column", hint="use a smaller figure")
    return fitted.draw(x, (_ROW - fitted.height) / 2, "c")


def _system_rows(setter: Typesetter, system: System) -> list[Slice]:
    remarks = [system.group, "one shot" if system.one_shot else ""]
    if system.one_shot and not system.targetable:
        remarks[-1] = "one shot, cannot be hit"
    text = rich(run(system.name, "bold"), *(rich(" ", run(r, tone="muted")) for r in remarks if r))
    # Two lines of small type fit a row. A longer name makes its row taller.
    height = _ROW + max(0, min(len(setter.set_lines(text, "text", _NAME_WIDTH, 6).lines), 6) - 2) * 6 * POINT * 1.05
    name = setter.fit(
        text, "text", _NAME_WIDTH, (8, 6), lines=6, height=height - 0.9, leading=1.05, where="the record card"
    )
    shapes = name.draw(_NAME_X, (height - name.height) / 2)
    shapes += _figure(setter, system, system.attack, _ATTACK_X) + _figure(setter, system, system.defense, _DEFENSE_X)
    if not _has_boxes(system):
        remark = f"×{system.count}, cannot be hit" if system.count > 1 else "cannot be hit"
        room = _WIDTH - _BOXES_X
        shapes += setter.label(remark, _BOXES_X, _ROW / 2 + 0.85, 7, setter.palette.muted, font="text", within=room)
        return [Slice(height, shapes)]
    if system.count <= _BOXES_IN_LINE:
        return [Slice(height, shapes + box_row(setter, _BOXES_X, 0.45, [None] * system.count))]
    # A long line of boxes starts under the name, where it has the card's width.
    return _with_boxes(setter, Slice(height, shapes), [None] * system.count)


def _with_boxes(setter: Typesetter, head: Slice, numbers: Sequence[int | None]) -> list[Slice]:
    rows = [head]
    per_row = boxes_per_row(_WIDTH - _NAME_X)
    for start in range(0, len(numbers), per_row):
        boxes = box_row(setter, _NAME_X, 0.45, numbers[start : start + per_row])
        rows.append(Slice(_ROW, boxes, glued=len(rows) == 1, head=head))
    return rows


def store_slices(setter: Typesetter, record: Record) -> list[Slice]:
    """The boxes count down, so the first that is clear says how many are left."""
    slices = []
    for store in stores_of(record):
        head = _heading(setter, store.name, "Cross off one for each shot")
        slices += _with_boxes(setter, head, range(store.count, 0, -1))
    return slices


def _heading(setter: Typesetter, title: str, words: str) -> Slice:
    name = setter.fit(rich(title), "bold", 36, (9, 6), lines=3, height=6.2, where="the record card")
    baseline = max(3, name.height + 0.6)
    advice = setter.label(words, _WIDTH, baseline, 7, setter.palette.muted, "r", "text", within=_WIDTH - 38)
    return Slice(baseline + 0.8, [*name.draw(0, baseline - name.height), *advice], gap=1.6)


def track_slices(setter: Typesetter, track: Track) -> list[Slice]:
    """The boxes count down. Each drop in Move starts a new line under its own label."""
    head = _heading(setter, track.name, f"Count down; at none, Move {track.move_at(0)}")
    slices = [head]
    most = boxes_per_row(_WIDTH - _TRACK_X)
    for move, boxes in groupby(range(track.total, 0, -1), key=track.move_at):
        numbers, tag = list(boxes), _move_tag(setter, move)
        rows = math.ceil(len(numbers) / most)
        fives_in_a_row = math.ceil(len(numbers) / rows / 5)
        per_row = 5 * fives_in_a_row
        for start in range(0, len(numbers), per_row):
            shapes = box_row(setter, _TRACK_X, 0, numbers[start : start + per_row])
            if start:
                slices.append(Slice(BOX, shapes, 0.5, glued=start < 4 * per_row, head=head, reminder=tag))
            else:
                slices.append(Slice(BOX, shapes + tag, 1.2, glued=len(slices) == 1, head=head))
    return slices


def _move_tag(setter: Typesetter, move: int) -> list[Shape]:
    tag = Box(0, 0, _TRACK_X - 2, BOX)
    palette = setter.palette
    fill, stroke, ink = (None, palette.ink, palette.ink) if palette.saver else (palette.ink, None, WHITE)
    words = setter.label(f"Move {move}", tag.center[0], 3.05, 8, ink, "c", within=tag.width - 1)
    return [Path(rectangle(tag, 0.8), fill, stroke), *words]
