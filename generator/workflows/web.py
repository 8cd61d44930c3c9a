"""What the web pages share: their templates and scripts, and a pack's colors and fonts as a stylesheet."""

import base64
from collections.abc import Mapping

import jinja2

from generator.base.bundled import TEMPLATES
from generator.graphics.colors import WHITE, blend, contrast, readable_on
from generator.graphics.fonts import Font
from generator.pack.model.game import Theme

_BLACK = "#000000"
# WCAG's least contrast for body text.
_READABLE = 4.5
_JINJA = jinja2.Environment(
    loader=jinja2.FileSystemLoader(TEMPLATES / "web"),
    autoescape=jinja2.select_autoescape(["html.j2"]),
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    undefined=jinja2.StrictUndefined,
)
_JINJA.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}


def render(template: str, **values: object) -> bytes:
    return _JINJA.get_template(template).render(values).encode()


def scripts(*folders: str) -> dict[str, bytes]:
    """The shared ES modules and those in these folders, by their paths from the page."""
    web = TEMPLATES / "web"
    files = (file for folder in ("shared", *folders) for file in sorted((web / "scripts" / folder).glob("*.js")))
    return {file.relative_to(web).as_posix(): file.read_bytes() for file in files}


def import_map(*folders: str) -> dict[str, dict[str, str]]:
    """The same modules for a page that is one file. Each goes by its folder and name, as in "shared/dom.js"."""
    imports = {}
    for path, code in scripts(*folders).items():
        _, folder, name = path.split("/")
        bare = code.replace(b' from "./', f' from "{folder}/'.encode()).replace(b' from "../', b' from "')
        imports[f"{folder}/{name}"] = data_address("text/javascript;charset=utf-8", bare)
    return {"imports": imports}


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def stylesheet(page: str, theme: Theme, roles: Mapping[str, Font], fonts: list[Font]) -> bytes:
    """`roles` are the page's own fonts. Each of `fonts` is expected in fonts/, beside the stylesheet."""
    unique = {font.name: font for font in (*roles.values(), *fonts)}
    return render(f"{page}.css.j2", colors=palette(theme), roles=roles, fonts=sorted(unique))


def palette(theme: Theme) -> dict[str, str]:
    """The theme's colors, each moved as little as will make it readable where the page uses it."""
    ground = theme.ground
    ink, accent = _readable(theme.ink, ground), _readable(theme.accent, ground)
    return {
        "ground": ground,
        "ink": ink,
        "muted": _readable(blend(ink, ground, 0.3), ground),
        "hairline": blend(ink, ground, 0.8),
        "panel": blend(ground, readable_on(ink, WHITE, _BLACK), 0.6),
        "accent": accent,
        "on-accent": readable_on(accent, WHITE, _BLACK),
        "highlight": _readable(theme.marker, ink),
    }


def _readable(color: str, ground: str) -> str:
    extreme = readable_on(ground, WHITE, _BLACK)
    steps = (blend(color, extreme, tenths / 10) for tenths in range(10))
    return next((step for step in steps if contrast(step, ground) >= _READABLE), extreme)
