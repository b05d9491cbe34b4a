"""Once no throw remains: the line that scores the most. In the last turn it is the hint."""

from outfox_engine.language import _
from outfox_solver.planner.lines import sheet_after
from outfox_web.jobs.planning import PLAN_TURN, TurnRequest, TurnResult
from outfox_web.page import dom, overlays
from outfox_web.page.app import App
from outfox_web.page.dom import Node, el
from outfox_web.page.features.proofs import cards, wording
from outfox_web.page.hints import Hint
from outfox_web.page.planning.badges import bound_text


class BestLineSection:
    def __init__(self, app: App, hint: Hint, display: cards.LineDisplay) -> None:
        self._hint = hint
        self._display = display
        waiting = el("p.muted", _("OR-Tools is looking for the line that scores the most…"))
        self._card = el("section.line-card", waiting, id="proof", aria_busy=True)
        hint.add(self._card)
        request = TurnRequest(hint.game.record)
        hint.on_close(app.solver.ask(PLAN_TURN, request, self._planned, self._failed).cancel)

    def _failed(self, message: str) -> None:
        self._show(el("p.muted", message))

    def _show(self, *parts: Node) -> None:
        dom.fill(self._card, *parts)
        dom.set_attribute(self._card, "aria-busy", None)

    def _planned(self, result: TurnResult) -> None:
        hint, position, plan = self._hint, self._hint.position, result.plan
        advice = hint.advice
        # Where lines tie, the adviser's is the best of them in the long run.
        if sheet_after(position, advice.line).score().total == plan.total:
            plan = plan._replace(line=advice.line)
        remark, saving = None, False
        if position.is_last_turn:
            title = _("Best finish: {total}") if plan.proven else _("Best finish found: {total}")
            if plan.proven:
                hint.lead_with(plan.line[0], _("Proven best"))
        else:
            title = (
                _("Highest total this turn: {total}")
                if plan.proven
                else _("Highest total found this turn: {total}")
            )
            remark = el("p", wording.against_advice(position, plan.line, result.expected, advice))
            saving = wording.saves_extras(position, plan.line, result.expected, advice)
        title = title.format(total=plan.total)
        heading = cards.heading(title, plan.proven)
        # A phone shows only the first line of the card, so that has to say what matters most.
        first = el("p", _("Saving a +1 is worth more.")) if saving else heading
        self._show(
            cards.first_line(first, self._card),
            heading if saving else None,
            remark,
            cards.steps(position, plan.line),
            None if plan.proven else el("p.muted", bound_text(plan.bound)),
            el("div.row", self._display.button("proof", plan.line)),
        )
        dom.set_attribute(self._card, "data-proven", str(plan.proven).lower())
        if plan.proven:
            overlays.announce(_("Proven: {claim}.").format(claim=title))
