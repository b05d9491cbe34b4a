"""The review's first view: the score, its split, and the three habits that cost most."""

from functools import partial

from outfox_engine.language import _, ngettext
from outfox_solver.aims.aim import POINTS
from outfox_solver.coach.tally import Finding
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model import aims, hindsight
from outfox_web.page.model.coach import adviser_game
from outfox_web.page.model.coach.analysis import store_digest
from outfox_web.page.model.coach.moments import ends_of
from outfox_web.page.model.coach.study import Study
from outfox_web.page.model.query import Query
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.parts.review import cards
from outfox_web.page.parts.review.mistakes import MistakeScreen
from outfox_web.page.parts.review.moves import MovesScreen
from outfox_web.page.parts.review.side_by_side import SideBySide
from outfox_web.storage import SavedGame


class ReviewScreen:
    """Reviews any game, stored or not. The seat is the first person's unless one is given."""

    def __init__(self, app: App, saved: SavedGame, seat: int | None) -> None:
        self._app = app
        query = Query(app.solver)
        self._study = Study(query, saved, self._draw)
        game = self._study.game
        self._progress = el("progress", max=1, aria_label=_("Reviewing the game"))
        self._waiting = el("div.review-waiting", el("p", _("Reviewing the game")), self._progress)
        self._verdict = el("div.review-verdict")
        overlay = self._overlay = overlays.screen(
            _("Review"), self._waiting, self._verdict, key="review", on_close=query.cancel
        )
        if seat is None:
            seat = next(filter(game.is_person, game.seats), 0)
        if len(game.seats) > 1:
            names = {each: game.name(each) for each in game.seats}
            overlay.head.append(dom.select(_("Player"), "review-seat", names, seat, self._turn_to))
        self._study.start(seat, aims.aim_of(game))
        with app.amending(saved) as meta:
            hindsight.note_verdicts(meta, game.record)

    def _turn_to(self, seat: int) -> None:
        self._study.start(seat, self._study.aim)

    def _draw(self) -> None:
        study = self._study
        self._progress.value = study.progress
        is_waiting = not (study.is_complete or study.error)
        if is_waiting and study.review.verdicts:
            return
        self._waiting.hidden = not is_waiting
        if self._verdict.matches(":focus-within"):
            dom.focus(self._overlay.heading)
        dom.refill(self._verdict, *() if is_waiting else self._failure() or self._conclusion())
        dom.update(self._overlay.element, data_aim=study.aim, data_complete=study.is_complete)
        if study.is_complete:
            self._complete_digest()

    def _failure(self) -> list[Node]:
        study = self._study
        if not study.error:
            return []
        again = button(_("Review again"), partial(self._turn_to, study.seat))
        return [el("p.error", study.error, role="alert"), again]

    def _conclusion(self) -> list[Node]:
        study, review = self._study, self._study.review
        first, last = ends_of(review, study.seat, study.course)
        if study.course and last:
            split = cards.chance_split(review, first, last)
        else:
            split = cards.split(review, is_over=study.game.position.over)
        habits = [self._habit(rank, each) for rank, each in enumerate(study.habits, 1)]
        return [
            el("dl.review-split", *split, id="review-split"),
            el("p.muted.small", study.caveat) if study.caveat else None,
            el(
                "section.review-habits",
                el("h3", _("What cost most, and what to do next time")) if habits else None,
                *habits or [el("p.review-praise", dom.icon("fox"), review.summary)],
                id="review-habits",
            ),
            el("div.review-ways", *self._ways()),
        ]

    def _habit(self, rank: int, finding: Finding) -> Node:
        cases = self._study.cases_of(finding)
        count = ngettext("See the move", "See the {count} moves", len(cases))
        lost = ngettext("−{count} point", "−{count} points", round(finding.lost))
        return dom.pressable(
            "button.habit",
            partial(MistakeScreen, self._app, self._study, cases),
            el("b", finding.habit.title),
            el("b.habit-cost", lost.format(count=round(finding.lost))),
            el("span.habit-advice", finding.habit.advice),
            el("span.habit-link", count.format(count=len(cases)), dom.icon("next")),
            id=f"review-habit-{rank}",
            data_habit=finding.habit.key,
        )

    def _ways(self) -> list[Node]:
        app, study = self._app, self._study
        ways, own_aim = [], aims.aim_of(study.game)
        if errors := study.errors:
            label = ngettext(
                "Try the mistake again", "Go through the {count} mistakes", len(errors)
            )
            show = partial(MistakeScreen, app, study, errors)
            ways.append(
                button(label.format(count=len(errors)), show, "primary", id="review-mistakes")
            )
        moves = partial(MovesScreen, app, study)
        ways.append(button(_("Graph and all moves"), moves, "small", id="review-all"))
        if adviser_game.has_seeded_dice(study.game):
            watch = partial(SideBySide, app, study.game)
            ways.append(button(_("The adviser's game"), watch, "small", id="review-adviser"))
        if own_aim != POINTS:
            other = own_aim if study.aim == POINTS else POINTS
            label = _("Show chances") if study.aim == POINTS else _("Show points")
            ways.append(
                button(label, partial(study.start, study.seat, other), "small", id="review-aim")
            )
        return ways

    def _complete_digest(self) -> None:
        """An older release's digest has no habits. The worker has just done most of the work."""
        game = self._study.game
        meta = game.meta
        if game.position.over and meta.review is not None and "habits" not in meta.review:
            meta.review = None  # Only this snapshot forgets it, so that it is made once.
            spawn(store_digest(self._app, self._study.saved))
