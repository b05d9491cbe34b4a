"""Entering the throw that is due."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeAlias

from outfox_engine import PASS, AnyDie, Phase, Record
from outfox_engine.language import _
from outfox_engine.lying import Lying
from outfox_web.page.kit.dom import Node, button, el, name
from outfox_web.page.kit.keypad import ask_faces
from outfox_web.page.kit.overlays import close_all
from outfox_web.page.model.face_entry import FaceEntry
from outfox_web.page.model.game import Game
from outfox_web.page.model.real_dice.draft import Draft, draft_for
from outfox_web.page.model.real_dice.entries import correct, entries
from outfox_web.page.model.real_dice.passive import (
    needs_all_dice,
    noted,
    possible_matches,
    still_to_read,
)
from outfox_web.page.parts.app import App
from outfox_web.page.screens.play.real_dice.corrections import Corrections
from outfox_web.page.screens.play.real_dice.dialogs import ask_matches, ask_throw

Faces: TypeAlias = Mapping[AnyDie, int]


class Desk:
    def __init__(self, app: App) -> None:
        self._app = app
        self._unfinished: dict[tuple[Game, Record], Draft] = {}
        """The throw last begun, under the game and the moment that it belongs to."""
        self.corrections = Corrections(app)

    def enter(self) -> None:
        app, game = self._app, self._app.game
        record = game.record
        # An imported record may stop between a roll and its platter or fields.
        is_half_done = record.position.phase in {Phase.PLATTER, Phase.FIELDS}
        last = entries(record)[-1] if is_half_done else None

        def take(draft: Draft) -> None:
            self._unfinished = {}
            if app.game is not game or game.record != record:
                return
            if last is not None:
                app.correct(correct(record, last, draft.lying).record)
            else:
                app.play(*draft.lying.events(draft.before))

        if last:
            fresh = draft_for(last.before, last.lying)
        else:
            # A throw is mostly taken back for one wrong face, so its others are offered again.
            fresh = draft_for(game.position, Lying.of(game.undone))
        if last and fresh.is_complete:
            take(fresh)
            return
        draft = self._unfinished.get((game, record), fresh)
        self._unfinished = {(game, record): draft}
        earlier = button(_("Correct an earlier throw"), self._correct_earlier, "quiet small")
        has_earlier = len(record.events) > 1 and not game.is_live
        ask_throw(_whose_turn(game), draft, partial(take, draft), earlier if has_earlier else None)

    def ask_face(self, die: AnyDie) -> None:
        """The player takes this die in another player's turn."""
        record = self._app.game.record
        position, rules = record.position, record.rules

        def use(faces: Faces, matches: Faces) -> str | None:
            if unread := still_to_read(faces, rules):
                _ask_faces(unread, lambda more: use({**faces, **more}, matches))
                return None
            entry = noted(record, die, faces, matches)
            if all(entry.lying.faces):  # All six are known now, so their places must be too.
                self.corrections.edit(entry._replace(lying=entry.lying._replace(fields=())))
                return None
            known = correct(record, entry, entry.lying).record
            if reason := known.position.why_not_die(die):
                return reason
            self._take(known, die)
            return None

        def read(faces: Faces) -> str | None:
            if not (offered := possible_matches(position, die, faces)):
                return use(faces, {})
            ask_matches(offered, lambda matches: use({**faces, **matches}, matches))
            return None

        if needs_all_dice(position):
            self._ask_for_all_dice(die)
        else:
            _ask_faces(rules.read_with(die), read)

    def _correct_earlier(self) -> None:
        close_all()
        self.corrections.show()

    def take_nothing(self) -> None:
        self._app.play(*Lying().events(self._app.game.position), PASS)

    def _ask_for_all_dice(self, die: AnyDie) -> None:
        record = self._app.game.record
        entry = entries(record)[-1]
        draft = draft_for(entry.before, entry.lying)

        def use() -> None:
            known, misfit = correct(record, entry, draft.lying)
            if misfit:
                self.corrections.check(entry, draft)
            else:
                self._take(known, die)

        ask_throw(_("An extra die: how do all six lie?"), draft, use)

    def _take(self, known: Record, die: AnyDie) -> None:
        close_all()
        self._app.correct(known)
        self._app.board.take(die)


def _ask_faces(dice: Sequence[AnyDie], use: Callable[[Faces], str | None]) -> None:
    title = _("What does it show?") if len(dice) == 1 else _("What do these show?")
    ask_faces(title, FaceEntry(dice), use)


def _whose_turn(game: Game) -> Node:
    position = game.position
    if position.table.is_solo:
        return _("Enter the dice")
    if position.active is None:
        return _("Player {number}'s turn").format(number=position.turn + 1)
    if game.speaker is None:
        return _("Your turn")
    before, _name, after = _("{name}'s turn").partition("{name}")
    return el("span", before, name(game.speaker), after)
