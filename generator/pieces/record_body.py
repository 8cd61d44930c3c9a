"""A record's systems and track -> slices of boxes to cross off."""

import math
from dataclasses import replace
from itertools import groupby

from generator.colors import WHITE
from generator.drawing import Box, Path, Shape, line, rectangle
from generator.pack.model import Record, System, Track
from generator.pack.model.roster import KINDS
from generator.pieces.card_frame import BODY
from generator.rules.selectors import component
from generator.text.blocks.roster import figure
from generator.text.blocks.rules import lead_in
from generator.text.document import Block, Paragraph, rich, run
from generator.text.writer import Writer
from generator.typeset.forms import BOX, box_row, boxes_per_row
from generator.typeset.lines import fit, label
from generator.typeset.slices import Slice
from generator.typeset.studio import Studio

_ZONE_WIDTH = 9.0
_NAME_X, _ATTACK_X, _DEFENSE_X, _BOXES_X = 10.5, 42.5, 51.5, 57.4
_TRACK_X = 17.0
_BOXES_IN_LINE = 6
_ROW = BOX + 0.9


def system_slices(studio: Studio, record: Record) -> list[Slice]:
    """Systems in zones by range, longest first: the order in which they come into play."""
    if not record.systems:
        return []
    heads = (
        ("Range", _ZONE_WIDTH / 2, "c"),
        ("System", _NAME_X, "l"),
        ("Attack", _ATTACK_X, "c"),
        ("Defense", _DEFENSE_X, "c"),
    )
    shapes = [shape for text, x, align in heads for shape in label(studio, text, x, 2.2, 7, studio.accent, align)]
    head = Slice(3.4, [*shapes, Path(line((0, 3.3), (BODY.width, 3.3)), stroke=studio.accent, width=0.3)])
    slices = [head]
    for _, systems in groupby(record.systems_by_range, key=lambda system: system.range):
        zone = list(systems)
        rows = [row for system in zone for row in _system_rows(studio, system)]
        reach = _figure(studio, zone[0], zone[0].range, _ZONE_WIDTH / 2)
        rule = Path(
            line((0, rows[-1].height + 0.3), (BODY.width, rows[-1].height + 0.3)), stroke=studio.hairline, width=0.15
        )
        rows[0] = replace(rows[0], shapes=[*rows[0].shapes, *reach], gap=0.3, glued=len(slices) == 1)
        rows[-1] = replace(rows[-1], height=rows[-1].height + 0.3, shapes=[*rows[-1].shapes, rule])
        for row in rows:
            strip = Path(
                rectangle(Box(0, 0, _ZONE_WIDTH, row.height + 0.1 - 0.7 * (row is rows[-1]) + 0.3)), studio.ground
            )
            slices.append(replace(row, shapes=[strip, *row.shapes], head=head))
    return slices


def _figure(studio: Studio, system: System, value: int | None, x: float) -> list[Shape]:
    text = rich(run(figure(value))._replace(place=system.id.place))
    fitted = fit(studio, text, "bold", 8.5, (10, 7), where="its column", hint="use a smaller figure")
    return fitted.draw(studio, x, (_ROW - fitted.height) / 2, "c")


def _system_rows(studio: Studio, system: System) -> list[Slice]:
    remarks = [system.group, "one shot" * system.one_shot]
    text = rich(run(system.name, "bold"), *(rich(" ", run(r, tone="muted")) for r in remarks if r))
    width = _ATTACK_X - _NAME_X - 3.6
    name = fit(studio, text, "text", width, (8, 6), lines=2, height=_ROW - 0.9, leading=1.05, where="the record card")
    shapes = name.draw(studio, _NAME_X, (_ROW - name.height) / 2)
    shapes += _figure(studio, system, system.attack, _ATTACK_X) + _figure(studio, system, system.defense, _DEFENSE_X)
    if not system.targetable:
        remark = f"×{system.count}, " * (system.count > 1) + "cannot be hit"
        return [Slice(_ROW, shapes + label(studio, remark, _BOXES_X, _ROW / 2 + 0.85, 7, studio.muted, font="text"))]
    # A long line of boxes starts under the name, where it has the card's width.
    if system.count <= _BOXES_IN_LINE:
        return [Slice(_ROW, shapes + box_row(studio, _BOXES_X, 0.45, [None] * system.count))]
    x, rows = _NAME_X, [Slice(_ROW, shapes)]
    per_row = boxes_per_row(BODY.width - x)
    for start in range(0, system.count, per_row):
        boxes = box_row(studio, x, 0.45, [None] * min(per_row, system.count - start))
        rows.append(Slice(_ROW, boxes, glued=len(rows) == 1))
    return rows


def track_slices(studio: Studio, track: Track) -> list[Slice]:
    """The boxes count down. Each drop in Move starts a new line under its own label."""
    name = fit(studio, rich(track.name), "bold", 36, (9, 6), where="the record card")
    advice = label(studio, f"Count down; at none, Move {track.move_at(0)}", BODY.width, 3, 7, studio.muted, "r", "text")
    slices = [Slice(3.8, [*name.draw(studio, 0, 3 - name.height), *advice], gap=1.6)]
    most = boxes_per_row(BODY.width - _TRACK_X)
    for move, boxes in groupby(range(track.total, 0, -1), key=track.move_at):
        numbers = list(boxes)
        per_row = 5 * math.ceil(len(numbers) / math.ceil(len(numbers) / most) / 5)
        for start in range(0, len(numbers), per_row):
            shapes = box_row(studio, _TRACK_X, 0, numbers[start : start + per_row])
            tag = [] if start else _move_tag(studio, move)
            slices.append(
                Slice(BOX, shapes + tag, gap=0.5 if start else 1.2, glued=len(slices) == 1 or 0 < start < 4 * per_row)
            )
    return slices


def restrictions(writer: Writer, record: Record) -> list[Block]:
    """A line for each system that may fire only at some targets."""

    def target(selector: str) -> str:
        unit = None if selector in KINDS else component(writer.game, selector)
        return unit.name if unit else selector.replace("_", " ")

    return [
        Paragraph(
            rich(lead_in(system.name), " Only against ", " or ".join(sorted(map(target, system.only_against))), ".")
        )
        for system in record.systems_by_range
        if system.only_against
    ]


def _move_tag(studio: Studio, move: int) -> list[Shape]:
    tag = Box(0, 0, _TRACK_X - 2, BOX)
    plate = Path(rectangle(tag, 0.8), None, studio.ink) if studio.saver else Path(rectangle(tag, 0.8), studio.ink)
    size = 8 if move < 1000 else 6
    return [
        plate,
        *label(studio, f"Move {move}", tag.center[0], 3.05, size, studio.ink if studio.saver else WHITE, "c"),
    ]
