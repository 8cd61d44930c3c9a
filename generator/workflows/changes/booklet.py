"""What a patch does for the booklet, on the paper and in the settings that it has."""

from collections.abc import Sequence
from math import inf, prod

from generator.compose.booklet.pages import SHARED_PAGE
from generator.compose.pieces.pictures import text_column
from generator.pack.migrations.manifests import has_outline
from generator.press.layout import Layout
from generator.press.sheets.imposition import page_size
from generator.press.sheets.panel import Panel
from generator.press.sheets.slip import errata_slips, supplement_slips
from generator.workflows.changes.baseline import Baseline
from generator.workflows.changes.errata import Erratum
from generator.workflows.changes.leaves import Copy, Mending, mend, renewed
from generator.workflows.changes.slip_text import slip_blocks
from generator.workflows.changes.supplement import Corrections, sort_out


def copy_of(layout: Layout | None) -> Copy:
    booklet = layout.artwork.booklet if layout else None
    return Copy(booklet.passages, booklet.page_hashes) if booklet else Copy([], [])


def corrections(layout: Layout, errata: Sequence[Erratum]) -> Corrections:
    return sort_out(errata, layout.artwork.booklet.text if layout.artwork.booklet else ())


def slips(baseline: Baseline, layout: Layout, errata: Sequence[Erratum], booklet: Copy) -> list[Panel]:
    draw = text_column(layout.artwork.style, layout.artwork.scope, 0, 0).draw
    job, marked, (additions, rest) = layout.job, baseline.booklet_fingerprint, corrections(layout, errata)
    supplement = supplement_slips(job, [(one.page, one.slices) for one in additions], marked, draw)
    return supplement + errata_slips(job, slip_blocks(rest, booklet.passages), marked, draw)


def booklet_mending(baseline: Baseline, alike: Layout | None, layout: Layout) -> Mending:
    """`alike` is the new kit in the settings of the old booklet, and `layout` in those of the patch."""
    old, new, printable = baseline.booklet, copy_of(alike), copy_of(layout)
    if alike is None or not old.passages or not new.passages:
        return Mending([], [], old)
    if not has_outline(baseline.manifest):
        return renewed(printable)
    size = page_size(layout.settings.paper)

    def slip_leaves(errata: Sequence[Erratum]) -> float:
        # No leaf fits an earlier release's booklet, so only there does a changed picture go on the slip.
        if old.hashes and any(erratum.has_picture for erratum in corrections(layout, errata).errata):
            return inf
        area = sum(slip.width * slip.height for slip in slips(baseline, layout, errata, old))
        return area / (2 * prod(SHARED_PAGE))

    mending = mend(old, new, slip_leaves)
    is_paged_alike = size == page_size(alike.settings.paper) and _paging(printable) == _paging(new)
    if mending.leaves and not is_paged_alike:
        return renewed(printable)
    left_out = {passage.text for passage in new.passages} - {passage.text for passage in printable.passages}
    return mending._replace(errata=[e for e in mending.errata if not (e.new and e.new.text in left_out)])


def _paging(copy: Copy) -> list[tuple[int, str, str, int]]:
    """Pictures are left out, since their hashes follow the settings."""
    return [(passage.page, passage.heading, passage.text, passage.level) for passage in copy.passages]
