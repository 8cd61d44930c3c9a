"""A page of counters or cards -> the other side of its paper, for a printer that prints on both."""

from generator.press.sheets.panel import Panel, Placement, draw_pieces
from generator.press.sheets.sheet import PrintJob, Sheet, make_sheet


def back_sheet(job: PrintJob, page: Panel, title: str) -> Sheet:
    return make_sheet(job, mirrored_backs(job, page), backs_caption(job, title))


def backs_caption(job: PrintJob, title: str) -> str:
    return f"{title}: backs, flip on the {job.settings.flip} edge"


def mirrored_backs(job: PrintJob, page: Panel) -> Panel:
    """The other side of a page that is centered on its paper: mirrored across the edge that it flips on."""
    sideways = job.settings.flips_sideways
    backs = []
    for piece, _, box in page.placements:
        if piece.back:
            mirrored = box._replace(x=page.width - box.right) if sideways else box._replace(y=page.height - box.bottom)
            backs.append(Placement(piece, "back", mirrored.moved(*job.settings.back_offset)))
    panel = Panel(page.width, page.height)
    draw_pieces(panel, backs, turn_backs=not sideways)
    return panel
