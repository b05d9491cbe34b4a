"""The review's second view: one mistake at a time, with one board, one sentence and one button."""

from collections.abc import Sequence
from functools import partial

from outfox_engine.language import _
from outfox_solver.coach.verdicts import Verdict
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import button, el
from outfox_web.page.model.coach.study import Study
from outfox_web.page.model.query import Query
from outfox_web.page.parts.app import App
from outfox_web.page.parts.review.analysis_board import AnalysisBoard
from outfox_web.page.parts.review.exercise import Exercise


class MistakeScreen:
    """The better move stays hidden until the player has found it or asked for it."""

    def __init__(self, app: App, study: Study, mistakes: Sequence[Verdict]) -> None:
        self._app, self._study, self._mistakes = app, study, mistakes
        self._exercise = Exercise(app)
        self._further = el(
            "div.mistake-links",
            button(_("Play it out"), self._play_out, "small quiet", id="mistake-play-out"),
            button(_("Explore"), self._explore, "small quiet", id="mistake-explore"),
        )
        self._screen = overlays.screen(
            "", self._exercise.element, key="mistake", wide=True, on_close=self._exercise.stop
        )
        self._screen.head.append(self._further)
        self._show(0)

    def _show(self, index: int) -> None:
        study, count = self._study, len(self._mistakes)
        verdict = self._verdict = self._mistakes[index]
        title = _("{number} of {count}").format(number=index + 1, count=count)
        self._screen.heading.textContent = title
        self._further.hidden = True
        dom.set_attribute(self._screen.element, "data-event", verdict.event)
        onward = _("Next"), lambda: self._show(index + 1)
        self._exercise.pose(
            study.game.record,
            verdict.event,
            onward if index + 1 < count else (_("Back to the review"), self._screen.close),
            on_answer=partial(dom.update, self._further, hidden=False),
            aim=study.aim,
            known=verdict,
        )

    def _play_out(self) -> None:
        from outfox_web.page.parts.hints.play_out import PlayOutDialog

        verdict = self._verdict
        record = self._study.game.record.until(verdict.event)
        PlayOutDialog(Query(self._app.solver), record, [verdict.best, verdict.played])

    def _explore(self) -> None:
        AnalysisBoard(self._app, self._study, self._verdict.event)
