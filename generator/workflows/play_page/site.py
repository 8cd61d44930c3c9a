"""`bagkit play` -> its page, and the answers to that page's requests."""

import json
import threading
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from generator.base.json_text import Json
from generator.compose.pieces.cards.deck import draw_aid
from generator.compose.pieces.piece import distinct_faces
from generator.compose.text.prose import Prose
from generator.graphics.drawing import Panels
from generator.graphics.writers.svg import font_files, svg_picture
from generator.kit import lay_out, load, settings_for
from generator.pack.load import PackName
from generator.pack.model import Card
from generator.play.screen.desk import Desk
from generator.press.output.files import BOOKLET, kit_pdf
from generator.workflows.local_server import Site
from generator.workflows.play_page.contents import play_contents
from generator.workflows.play_page.studies import Studies
from generator.workflows.playtest.choices import check_playable, choose_battles
from generator.workflows.web import render, scripts, stylesheet
from generator.workflows.web_box import GameBox

ROLES = ("title", "text", "bold")


class PlaySite(Site):
    def __init__(self, pack: PackName, scenario: str | None) -> None:
        self.pack = loaded = load(pack)
        check_playable(loaded)
        first = choose_battles(loaded.game, scenario, None)[0] if scenario else None
        self._box = box = GameBox.of(loaded, settings_for(loaded, {}))
        # A deck may have hundreds of cards, so each is drawn only when it is looked at.
        self._cards = {f"cards/{id_}.svg": card for id_, card in loaded.game.cards.items() if card.copies}
        aids = {str(card.id): [box.picture_at(path)] for path, card in self._cards.items()}
        page, self.battles, self._faces = play_contents(box, aids, first)
        roles = {role: box.style.setter.fonts.font(role) for role in ROLES}
        page |= {"booklet": BOOKLET if loaded.booklet else None, "engine": None}
        self._files = {
            "": render("play.html.j2", pack=loaded, page=page, stylesheet="play.css", modules=None),
            "play.css": stylesheet("play", loaded.game.theme, roles, []),
            **{f"fonts/{name}": data for name, data in font_files(roles.values()).items()},
            **scripts("table", "play"),
        }
        self._desk = Desk(self.battles)
        self._studies = Studies(loaded, self.battles)
        self._lock = threading.Lock()

    @cached_property
    def _booklet(self) -> bytes | None:
        """It takes longer than all the rest, so it waits until it is asked for."""
        layout, _ = lay_out(self.pack, settings_for(self.pack, {}))
        return kit_pdf(layout, "rules", layout.artwork.booklet.pages) if layout.artwork.booklet else None

    def get(self, path: str) -> bytes | Iterator[bytes] | None:
        if path in self._cards:
            with self._lock:
                return self._picture_of(self._cards[path])
        return self._booklet if path == BOOKLET else self._files.get(path)

    def _picture_of(self, card: Card) -> bytes:
        """One that runs on, or is printed for each of several things, is a column of cards."""
        scope = replace(self._box.scope, prose=Prose(self.pack, []), shown=set())
        faces = distinct_faces(*draw_aid(self._box.style, scope, card))
        return svg_picture(Panels.of(faces, together=1))

    def post(self, path: str, body: bytes) -> object:
        if path == "study":
            return self._studies.share_done(json.loads(body)["scenario"])
        if path != "ask":
            return None
        request = json.loads(body)
        with self._lock:
            answer = self._desk.answer(request)
            if request["ask"] in ("start", "open") and "saved" in answer:
                answer["art"] = self._counters_for(answer["saved"]["scenario"])
        return answer

    def _counters_for(self, battle: str) -> Json:
        """Those of every battle would keep the page waiting."""
        box = GameBox(self._box.style, self._box.scope, self._box.cards, {})
        box.add_faces(self._faces[battle])
        return box.art

    def close(self) -> None:
        self._studies.stop()
