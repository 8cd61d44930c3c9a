"""An SVG file -> a warning if it asks for something that a browser draws, and neither our reader nor resvg does."""

import re
from collections.abc import Iterator

from generator.base.findings import Finding, Place, Source, warning

_FEATURES = re.compile(
    r"non-scaling-stroke|pathLength|transform-box\s*:\s*(?:fill|stroke)-box"
    r"|clip-path\s*[:=][\s\"']*(?:circle|ellipse|inset|polygon|path)(?=\()"
    r"|:(?:root|last-child)(?=\s*[{,>.#])|:(?:nth-[a-z-]+|not)(?=\()"
    # Paper is white already.
    r"|(?<![\w-])background(?:-color|-image)?"
    r"(?=\s*+:\s*+(?!none|transparent|white\b|(?i:#fff\b|#ffffff\b)|rgb\(255, ?255, ?255\)))"
)


def unheeded(source: Source) -> Iterator[Finding]:
    # pathLength only sets the scale of dashes.
    has_dashes = "dasharray" in source.text
    for found in _FEATURES.finditer(source.text):
        if has_dashes or found[0] != "pathLength":
            message = f"this SVG may not print as a browser shows it: '{' '.join(found[0].split())}' is passed over"
            hint = "look at the print; if it is wrong, export the art as a PNG"
            yield warning("partial-art", Place(source).moved_to(found.start()), message, hint)
            return
