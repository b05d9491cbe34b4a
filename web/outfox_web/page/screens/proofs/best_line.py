"""Once no throw remains: the line that scores the most. It shows unasked only if it is the hint."""

from outfox_engine.language import _
from outfox_solver.aims.aim import POINTS
from outfox_solver.planner.lines import reaches
from outfox_web.jobs.planning import PLAN_TURN, TurnRequest, TurnResult
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import button, el
from outfox_web.page.model.query import Query
from outfox_web.page.parts.app import App
from outfox_web.page.parts.hints.hint import Hint
from outfox_web.page.parts.proof_badges import bound_text
from outfox_web.page.screens.proofs import cards, wording


class BestLineSection:
    def __init__(self, app: App, hint: Hint, display: cards.LineDisplay) -> None:
        self._hint = hint
        self._display = display
        self._is_finish = hint.position.is_last_turn and hint.advice.aim == POINTS
        """The most points this turn are then the most points of the game."""
        waiting = el("p.muted", _("OR-Tools is looking for the line that scores the most…"))
        self._card = el("section.line-card", waiting, id="proof", aria_busy=True)
        self._card.hidden = not self._is_finish
        self._link = button(_("Most points now"), self._open, "small quiet", id="ask-proof")
        self._link.hidden = True
        hint.add(self._card)
        hint.add_link(self._link)
        request = TurnRequest(hint.game.record, hint.advice.aim)
        query = Query(app.solver)
        query.ask(PLAN_TURN, request, self._planned, self._failed)
        hint.on_close(query.cancel)

    def _open(self) -> None:
        self._card.hidden, self._link.hidden = False, True
        dom.focus(self._card.querySelector("#proof-show"))
        cards.scroll_to(self._card)

    def _failed(self, message: str) -> None:
        dom.fill(self._card, el("p.muted", message))
        dom.set_attribute(self._card, "aria-busy", None)

    def _planned(self, result: TurnResult) -> None:
        hint, position, plan = self._hint, self._hint.position, result.plan
        # Where lines tie, the adviser's is the best of them in the long run.
        is_the_hint = reaches(position, hint.advice.line, plan.total)
        line = hint.advice.line if is_the_hint else plan.line
        remark = None
        if self._is_finish:
            title = _("Best finish: {total}") if plan.proven else _("Best finish found: {total}")
        elif plan.proven:
            title = _("Highest total this turn: {total}")
        else:
            title = _("Highest total found this turn: {total}")
        if not (is_the_hint or self._is_finish):
            remark = el("p", wording.against_advice(position, line, result.worth, hint.advice))
        title = title.format(total=plan.total)
        dom.fill(
            self._card,
            cards.first_line(cards.heading(title, plan.proven), self._card),
            remark,
            cards.steps(position, line),
            None if plan.proven else el("p.muted", bound_text(plan.bound)),
            el("div.row", self._display.button("proof", line)),
        )
        # A line of one move would only repeat the hint.
        is_told = self._is_finish or (is_the_hint and len(cards.worth_showing(line)) > 1)
        self._card.hidden, self._link.hidden = not is_told, is_told or is_the_hint
        dom.set_attribute(self._card, "data-proven", str(plan.proven).lower())
        dom.set_attribute(self._card, "aria-busy", None)
        if plan.proven and self._is_finish:
            hint.lead_with(line, _("Proven best"), plan.total)
        if plan.proven and is_told:
            overlays.announce(_("Proven: {claim}.").format(claim=title))
        hint.redraw()  # The card may have taken room from the first reason.
