"""Open dice: a last round with all its throws shown ahead, to practise or to look back on."""

import random
from contextlib import suppress

from outfox_engine import parse_record
from outfox_engine.games import FIRST_GAME
from outfox_engine.language import _
from outfox_solver.planner.throws import open_round, seeded_last_round
from outfox_solver.puzzles.pack import Difficulty
from outfox_web.page.kit import overlays
from outfox_web.page.model.game import new_seed
from outfox_web.page.model.hindsight import note_verdicts
from outfox_web.page.model.puzzles.attempt import Attempt
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.screens.train.attempt_screen import AttemptScreen, Task
from outfox_web.page.screens.train.files import load_pack
from outfox_web.storage import Json

_DOCUMENT = "open-dice"
_FORMAT = 1


async def resume_practice(app: App) -> None:
    """Go on with the round that was left, or else deal a new one."""
    saved, attempt = await app.store.document(_DOCUMENT), None
    if saved.get("format") == _FORMAT:
        with suppress(ValueError):  # A damaged round is replaced by a new one.
            attempt = Attempt(parse_record(str(saved.get("record"))))
    if attempt is None or attempt.throws is None or attempt.start.over:
        await _deal(app)
    else:
        attempt.resume(saved.get("moves"))
        _practise(app, attempt)


def look_back(app: App) -> None:
    """The last round of the finished game, with the dice that its seed held."""
    if start := seeded_last_round(app.game.record):
        with app.amending() as meta:
            note_verdicts(meta, app.game.record)  # The solution can be seen from here.
        note = _("You finished on {total}. The target is the best that those dice allowed.")
        note = note.format(total=app.game.position.sheet.score().total)
        onward = _("Open dice"), lambda: spawn(resume_practice(app))
        task = Task(_("Best last round"), Attempt(start), onward, note, tells_losses=True)
        AttemptScreen(app, task)


async def _deal(app: App) -> bool:
    """New dice for a sheet from one of the puzzles' games, which are played out already."""
    pack = await load_pack(FIRST_GAME)
    if puzzles := [puzzle for puzzle in pack if puzzle.difficulty is not Difficulty.OPEN_DICE]:
        record = parse_record(random.choice(puzzles).record)
        _practise(app, Attempt(open_round(record, new_seed())))
    return bool(puzzles)


def _practise(app: App, attempt: Attempt) -> None:
    def note(document: Json) -> None:
        document.update(format=_FORMAT, record=str(attempt.first), moves=attempt.saved_moves())

    def save() -> None:
        spawn(app.store.update_document(_DOCUMENT, note))

    def go_back() -> None:
        overlays.dismiss(_DOCUMENT)
        _practise(app, attempt)

    async def deal_again() -> None:
        if await _deal(app) and attempt.moves and not attempt.is_solved:
            text = _("The round that you had begun was replaced.")
            overlays.notify(text, _DOCUMENT, (_("Undo"), go_back))

    save()
    anew = _("New round"), lambda: spawn(deal_again())
    task = Task(_("Open dice"), attempt, anew, tells_losses=True, skip=anew, on_change=save)
    AttemptScreen(app, task)
