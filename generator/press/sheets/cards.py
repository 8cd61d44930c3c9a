"""Cards -> sheets, each card with its stamp, and its back beside it or on the other side of the paper."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from generator.base.findings import PackError, error
from generator.base.settings import LARGE_CARD
from generator.compose.pieces.cards.frame import LARGE_FRAME, LEAST_NOTICE_SIZE, RIM, narrow_notice
from generator.compose.pieces.piece import Piece
from generator.graphics.drawing import Box, Drawing, Shape, line
from generator.press.sheets.backs import back_sheet, backs_caption, mirrored_backs
from generator.press.sheets.full_sheet import full_room, full_sheet, on_full_page
from generator.press.sheets.panel import MARK_REACH, Panel, Placement, batches, cut_marks, fold_marks
from generator.press.sheets.sheet import PrintJob, Sheet, caption, make_sheet

_MARK_GAP = 0.6
_FOOT = LARGE_FRAME.height - LARGE_FRAME.body.bottom - 0.6


class CardPlace(NamedTuple):
    """A card as it lies on the paper: where each face is, and its quarter turns. Two faces meet at a fold."""

    width: float
    height: float
    faces: dict[str, tuple[Box, int]]

    def turned(self) -> "CardPlace":
        faces = {
            face: (Box(self.height - box.bottom, box.x, box.height, box.width), turns + 1)
            for face, (box, turns) in self.faces.items()
        }
        return CardPlace(self.height, self.width, faces)


class CardPlan(NamedTuple):
    columns: int
    rows: int
    cell: CardPlace

    @property
    def number(self) -> int:
        return self.columns * self.rows


def _size(card: Piece) -> tuple[float, float]:
    return card.front.drawing.width, card.front.drawing.height


def stamped(job: PrintJob, cards: Sequence[Piece]) -> list[Drawing]:
    """A card leaves its sheet, so it carries the notice and the edition at its own foot."""
    feet = {size: _foot(job, *size) for size in dict.fromkeys(map(_size, cards))}
    return [Drawing(*_size(card), (*card.front.drawing.shapes, *feet[_size(card)])) for card in cards]


def _foot(job: PrintJob, width: float, height: float) -> list[Shape]:
    setter, color, (_, stamp, notice) = job.setter, job.palette.muted, job.imprint
    if width < LARGE_CARD.width:
        edition = setter.fit(stamp, "text", width - 2 * RIM, (5.5, 4.5), where="a card's stamp")
        foot = edition.draw(width - RIM, height - RIM - edition.height, "r", color)
        if notice:
            small_print = narrow_notice(setter, notice, width - 2 * RIM)
            foot += small_print.draw(RIM, height - 5.1 - small_print.height, color=color)
        return foot
    edition = setter.fit(stamp, "text", 30, (5.5, 4.5), lines=2, where="a card's stamp")
    foot = edition.draw(width - 4, max(height - _FOOT, height - 2.8 - edition.height), "r", color)
    if notice:
        room, sizes = width - 11 - edition.width, (4.5, LEAST_NOTICE_SIZE)
        small_print = setter.fit(notice, "text", room, sizes, lines=3, height=4.2, where="the foot of a card")
        foot += small_print.draw(4, max(height - _FOOT, height - 2.4 - small_print.height), color=color)
    return foot


def _is_folded(job: PrintJob, card: Piece) -> bool:
    return card.back is not None and job.settings.backs == "fold"


def alike_cards(job: PrintJob, cards: Sequence[Piece]) -> list[list[Piece]]:
    """Those that can share straight cuts."""
    groups: dict[object, list[Piece]] = {}
    for card in cards:
        groups.setdefault((_size(card), _is_folded(job, card)), []).append(card)
    return list(groups.values())


def _best_plan(job: PrintJob, card: Piece, room: Box) -> CardPlan:
    width, height = _size(card)
    box = Box(0, 0, width, height)
    cells = [CardPlace(width, height, {"front": (box, 0)})]
    if _is_folded(job, card):
        cells = [
            CardPlace(2 * width, height, {"front": (box, 0), "back": (box.moved(width, 0), 0)}),
            CardPlace(width, 2 * height, {"front": (box, 0), "back": (box.moved(0, height), 2)}),
        ]
    cells += [cell.turned() for cell in cells]
    plans = (
        CardPlan(int(room.width / cell.width + 1e-9), int(room.height / cell.height + 1e-9), cell) for cell in cells
    )
    return max(plans, key=lambda plan: plan.number)


def plan_cards(job: PrintJob, card: Piece) -> CardPlan:
    """The way to lay such cards that puts the most in a sheet's area."""
    plan = _best_plan(job, card, job.area.inset(MARK_REACH))
    if not plan.number:
        width, height = _size(card)
        message = f"a card of {width:g} x {height:g} mm does not fit {job.settings.paper.label} paper"
        hint = "use smaller cards or larger paper"
        if _is_folded(job, card):
            message, hint = f"{message} with its back beside it", f"{hint}, or --backs duplex"
        raise PackError(error("card-size", job.setter.faults.home, f"'{card.of}': {message}", hint))
    return plan


def _fuller_plan(job: PrintJob, card: Piece, usual: CardPlan) -> CardPlan | None:
    """One that goes out to the margins, if that fits more. Large cards keep to the usual sheet."""
    drifts_out = job.settings.backs == "duplex" and max(map(abs, job.settings.back_offset)) > RIM
    if drifts_out or _size(card) == LARGE_CARD[1:]:
        return None
    plan = _best_plan(job, card, full_room(job))
    return plan if plan.number > usual.number else None


def are_two_sided(job: PrintJob, cards: Sequence[Piece]) -> bool:
    return job.settings.backs == "duplex" and any(card.back for card in cards)


def card_sheets(job: PrintJob, cards: Sequence[Piece]) -> list[Sheet]:
    sheetfuls = []
    for group in alike_cards(job, cards):
        usual = plan_cards(job, group[0])
        fuller = _fuller_plan(job, group[0], usual)
        # The usual sheet has better cut marks, so it is given up only to save paper.
        if fuller and ceil(len(group) / fuller.number) < ceil(len(group) / usual.number):
            sheetfuls += [(sheetful, fuller, True) for sheetful in batches(group, fuller.number)]
        else:
            sheetfuls += [(sheetful, usual, False) for sheetful in batches(group, usual.number)]
    sheets, two_sided = [], are_two_sided(job, cards)
    for number, (sheetful, plan, is_full) in enumerate(sheetfuls, 1):
        title = caption("Cards", number, len(sheetfuls))
        if _is_folded(job, sheetful[0]):
            title += ": cut out in pairs, fold on the dashes and glue"
        width, height = plan.columns * plan.cell.width, plan.rows * plan.cell.height
        if is_full:
            box, reach = on_full_page(job, width, height)
            page = Panel(job.settings.paper.width, job.settings.paper.height)
            page.add(card_grid(job, sheetful, plan, reach), box.x - reach[0], box.y - reach[1])
            sheets.append(full_sheet(job, page, box, title))
            if two_sided:
                sheets.append(full_sheet(job, mirrored_backs(job, page), box, backs_caption(job, title)))
        else:
            page = Panel(width + 2 * MARK_REACH, height + 2 * MARK_REACH)
            page.add(card_grid(job, sheetful, plan), 0, 0)
            sheets.append(make_sheet(job, page, title))
            if two_sided:
                sheets.append(back_sheet(job, page, title))
    return sheets


def card_grid(
    job: PrintJob, cards: Sequence[Piece], plan: CardPlan, reach: tuple[float, float] = (MARK_REACH, MARK_REACH)
) -> Panel:
    """`reach` is the room for marks at the sides, and above and below."""
    (width, height, faces), (left, top) = plan.cell, reach
    columns, rows = min(plan.columns, len(cards)), ceil(len(cards) / plan.columns)
    panel = Panel(columns * width + 2 * left, rows * height + 2 * top)
    for index, (card, front) in enumerate(zip(cards, stamped(job, cards), strict=True)):
        row, column = divmod(index, columns)
        for face, (box, turns) in faces.items():
            placed = Placement(card, face, box.moved(left + column * width, top + row * height))
            drawing = front if face == "front" else placed.printed.drawing
            panel.placements.append(placed)
            panel.shapes.append(drawing.at(placed.box.x, placed.box.y, turns))

    def marks(xs: list[float], ys: list[float]) -> list[str]:
        strokes = []
        if (length := top - min(_MARK_GAP, top / 4)) > 0:
            for x in xs:
                strokes += [line((x, 0), (x, length)), line((x, panel.height - length), (x, panel.height))]
        length = left - min(_MARK_GAP, left / 4)
        for y in ys:
            strokes += [line((0, y), (length, y)), line((panel.width - length, y), (panel.width, y))]
        return strokes

    xs, ys = [left + column * width for column in range(columns + 1)], [top + row * height for row in range(rows + 1)]
    panel.shapes.append(cut_marks(job.palette.ink, *marks(xs, ys)))
    if "back" in faces:
        is_side_by_side = faces["front"][0].width < width
        if is_side_by_side:
            folds = marks([x + width / 2 for x in xs[:-1]], [])
        else:
            folds = marks([], [y + height / 2 for y in ys[:-1]])
        if folds:
            panel.shapes.append(fold_marks(job.palette.ink, *folds))
    return panel
