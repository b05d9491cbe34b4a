"""Entering the throw that is due."""

from outfox_engine import Phase, Platter, Record, Roll
from outfox_engine.language import _
from outfox_web.page.app import App
from outfox_web.page.features.real_dice.corrections import Corrections
from outfox_web.page.features.real_dice.draft import Draft
from outfox_web.page.features.real_dice.entries import correct, entries
from outfox_web.page.features.real_dice.keypad import Keypad
from outfox_web.page.features.real_dice.seating import Seating
from outfox_web.page.game import Game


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
        Keypad(_("Enter the dice"), draft, take, on_earlier)


def _taken_back_or_empty(game: Game) -> Draft:
    """A throw is mostly taken back for one wrong face, so its other faces are offered again."""
    match game.undone:
        case Roll() as roll, Platter() as platter, *_:
            return Draft(game.position, roll, platter)
        case Roll() as roll, *_:
            return Draft(game.position, roll)
    return Draft(game.position)
