"""Entering the throw that is due."""

from collections.abc import Mapping

from outfox_engine import PASS, AnyDie, Phase, Platter, Record, Roll
from outfox_engine.language import _
from outfox_web.page.app import App
from outfox_web.page.dom import Node, el, name
from outfox_web.page.features.real_dice.corrections import Corrections
from outfox_web.page.features.real_dice.draft import Draft
from outfox_web.page.features.real_dice.entries import correct, entries
from outfox_web.page.features.real_dice.keypad import Keypad
from outfox_web.page.features.real_dice.one_die import ask_faces
from outfox_web.page.features.real_dice.passive import noted
from outfox_web.page.features.real_dice.seating import Seating
from outfox_web.page.game import Game
from outfox_web.page.overlays import close_all


class Desk:
    def __init__(self, app: App) -> None:
        self._app = app
        self._unfinished: dict[tuple[Game, Record], Draft] = {}
        """The throw last begun, under the game and the moment that it belongs to."""
        self.corrections = Corrections(app)
        self.seating = Seating()

    def enter(self) -> None:
        app, game = self._app, self._app.game
        record = game.record
        # An imported record may stop between a roll and its platter.
        last = entries(record)[-1] if record.position.phase is Phase.PLATTER else None

        def take(draft: Draft) -> None:
            self._unfinished = {}
            if app.game is not game or game.record != record:
                return
            if last is not None:
                app.replace_record(correct(record, last, draft.roll, draft.platter).record)
            else:
                app.play(draft.roll, *filter(None, [draft.platter]))

        fresh = Draft(last.before, last.roll) if last else _taken_back_or_empty(game)
        if last and fresh.is_complete:
            take(fresh)
            return
        draft = self._unfinished.get((game, record), fresh)
        self._unfinished = {(game, record): draft}
        on_earlier = self.corrections.show if len(record.events) > 1 and not game.is_live else None
        Keypad(_whose_turn(game), draft, take, on_earlier)

    def ask_face(self, die: AnyDie) -> None:
        """The player takes this die in another player's turn."""
        app, record = self._app, self._app.game.record

        def use(faces: Mapping[AnyDie, int]) -> str | None:
            entry = noted(record, die, faces)
            if not entry.roll.unseen:  # All six are known now, so the platter must be too.
                self.corrections.edit(entry)
                return None
            known = correct(record, entry, entry.roll, entry.platter).record
            if reason := known.position.why_not_die(die):
                return reason
            close_all()
            app.replace_record(known)
            app.actions.take_die(die)
            return None

        ask_faces(record.rules.read_with(die), use)

    def take_nothing(self) -> None:
        self._app.play(Roll.partly_seen({}, self._app.game.record.rules), Platter(()), PASS)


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


def _taken_back_or_empty(game: Game) -> Draft:
    """A throw is mostly taken back for one wrong face, so its other faces are offered again."""
    match game.undone:
        case Roll() as roll, Platter() as platter, *_:
            return Draft(game.position, roll, platter)
        case Roll() as roll, *_:
            return Draft(game.position, roll)
    return Draft(game.position)
