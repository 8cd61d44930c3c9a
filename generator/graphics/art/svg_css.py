"""The CSS of an SVG file -> the same in the forms that resvg reads. It would pass over the others in silence."""

import re
from contextlib import suppress

from generator.graphics.art import svg_geometry as geometry
from generator.graphics.art.svg_elements import Element, without_comments

EMBED = "embed that in this file, or take it out"
_PASSED_OVER = re.compile(
    r"@(import|namespace(\s+\w+\s)?)\s*(url\([^)]*\)?|\"[^\"]*\"?|'[^']*'?)[^;]*;?|@font-face[^}]*\}?", re.IGNORECASE
)
_OUTSIDE_URL = re.compile(r"url\(\s*+['\"]?+\s*+(?!#)", re.IGNORECASE)
# Each of these follows a plain color, which will do.
_SECOND_COLOR = re.compile(r" icc-color\([^()]*\)|(?<=;)\s*[a-z-]+:\s*color\([^()]*\)")
_COLOR = re.compile(r"\b(rgb|hsl)a?\(([^()]{1,100})\)", re.IGNORECASE)
_UNKNOWN_TO_RESVG = re.compile(r"(?<![\w-])(var|calc|hwb|(?:ok)?lab|(?:ok)?lch|color|color-mix|light-dark)\(")
_ARGUMENT = r"((?:[^(),]|\([^()]{0,100}\)){1,100})"
_VARIABLE = re.compile(r"(?<![\w-])--[\w-]++\s*+:")
_WITH_FALLBACK = re.compile(rf"var\(\s*+--[\w-]++\s*+,\s*+{_ARGUMENT}\)")
_LIGHT_DARK = re.compile(rf"light-dark\(\s*+{_ARGUMENT},{_ARGUMENT}\)")
_TRANSFORM = re.compile(r"(?<![\w-])transform\s*+:([^;}]*)")
_ONE_AXIS = re.compile(r"((?:scale|translate)[XY])\(([^()]*)\)")
_BOTH_AXES = {
    "scaleX": "scale({},1)",
    "scaleY": "scale(1,{})",
    "translateX": "translate({},0)",
    "translateY": "translate(0,{})",
}
_SHADOW_COLOR = re.compile(r"(drop-shadow\([^()]{0,100}?)(rgba?\([^()]{1,100}\))")
_NEWEST_COLOR = re.compile(r"(?<![\w#.-])rebeccapurple(?![\w-])", re.IGNORECASE)


def sets_variables(css: str) -> bool:
    return bool(_VARIABLE.search(css))


def transform_in(style: str) -> str:
    return ["", *_TRANSFORM.findall(style)][-1].strip()


def for_resvg(element: Element, css: str, has_variables: bool) -> str:
    """`has_variables` says that the file sets one. Where it sets none, each var() is its fallback."""
    css = _PASSED_OVER.sub("", without_comments(css))
    if not has_variables:
        css = _WITH_FALLBACK.sub(r"\1", css)
    css = _SECOND_COLOR.sub("", _LIGHT_DARK.sub(r"\1", css))
    if _OUTSIDE_URL.search(css):
        raise element.unsupported("a url() that leads out of the file", EMBED)
    if unknown := _UNKNOWN_TO_RESVG.search(css):
        raise element.unsupported(f"the CSS '{unknown[1]}()'", "write out its value, or export the art as a PNG")
    css = _NEWEST_COLOR.sub("#663399", re.sub("(?i)currentcolor", "currentColor", css))
    css = _SHADOW_COLOR.sub(_in_hex, _COLOR.sub(_with_commas, css))
    # resvg knows no transform-box, and would turn the shape about a point far away.
    return css if "fill-box" in css else _TRANSFORM.sub(_as_in_an_attribute, css)


def _with_commas(color: re.Match[str]) -> str:
    """rgb(255 0 0 / 50%) -> rgba(255,0,0,0.5)"""
    parts = re.findall(r"[^\s,/]+", color[2].replace("deg", ""))
    if len(parts) == 4 and re.fullmatch(r"[0-9]*\.?[0-9]+%", parts[3]):
        parts[3] = f"{float(parts[3][:-1]) / 100:.4f}"
    return f"{color[1].lower()}{'a' if len(parts) == 4 else ''}({','.join(parts)})"


def _in_hex(shadow: re.Match[str]) -> str:
    """drop-shadow(1px 1px rgba(0,0,0,0.5) -> drop-shadow(1px 1px #00000080"""
    with suppress(ValueError):
        color, opacity = geometry.color(shadow[2])
        return f"{shadow[1]}{color}{round(opacity * 255):02x}"
    return shadow[0]


def _as_in_an_attribute(transform: re.Match[str]) -> str:
    """transform: scaleX(-1) rotate(9deg) -> transform: scale(-1,1) rotate(9)"""
    plain = _ONE_AXIS.sub(lambda step: _BOTH_AXES[step[1]].format(step[2]), transform[0])
    return re.sub("deg|px", "", plain)
