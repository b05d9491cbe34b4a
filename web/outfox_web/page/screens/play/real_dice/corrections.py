"""The dialogs for correcting an earlier throw, and for going back on a correction."""

from functools import partial

from outfox_engine import Move, Position, Record, Roll
from outfox_engine.language import _, ngettext
from outfox_web.page.kit.dom import Node, button, captioned, die, el, name, pressable
from outfox_web.page.kit.overlays import close_all, dialog, dismiss, notify
from outfox_web.page.model.change import Change
from outfox_web.page.model.real_dice.draft import Draft, draft_for
from outfox_web.page.model.real_dice.entries import (
    Entry,
    Misfit,
    correct,
    earlier_lines,
    entries,
    keep_line,
)
from outfox_web.page.model.story import step_text
from outfox_web.page.parts.app import App
from outfox_web.page.screens.play.real_dice.dialogs import ask_throw

_NOTICE = "corrected"


class Corrections:
    def __init__(self, app: App) -> None:
        self._app = app
        self._corrected: Record | None = None
        app.watchers.append(self._withdraw_undo)

    def show(self) -> None:
        """List the game's throws, the latest first."""
        game = self._app.game
        found = [each for each in entries(game.record)[::-1] if game.is_person(each.before.mover)]
        rows = el("ul.list", *(self._row(index, entry) for index, entry in enumerate(found)))
        about = _("Touch the throw that is wrong. Your later moves stay wherever they still fit.")
        lines = map(self._earlier_line, earlier_lines(game))
        dialog(_("Correct dice"), *lines, el("p.muted", about), rows, key="entries")

    def _earlier_line(self, line: Record) -> Node:
        steps = sum(isinstance(event, Move | Roll) for event in line.events)
        extent = ngettext("Round {round}, {count} step", "Round {round}, {count} steps", steps)
        about = captioned(
            _("The game with other dice"), extent.format(round=line.position.round, count=steps)
        )
        restore = button(_("Bring back"), partial(self._switch_to, line), "small")
        return el("div.card.spread.earlier-line", about, restore)

    def _row(self, index: int, entry: Entry) -> Node:
        label = self._heading(_occasion(entry), entry.before)
        lying = entry.lying
        dice = {each: die(each, face) for each, face in lying.faces_of(entry.before.hand).items()}
        on_platter, on_fields = [*map(dice.pop, lying.platter)], [*map(dice.pop, lying.taken)]
        platter = el("span.entry-platter", *on_platter) if on_platter else None
        thrown = el("span.entry-dice", *on_fields, *dice.values(), platter)
        edit = partial(self.edit, entry)
        return el("li", pressable("button.item.entry", edit, label, thrown, data_entry=index))

    def _heading(self, text: str, position: Position) -> Node:
        game = self._app.game
        who = name(game.name(position.mover)) if len(game.seats) > 1 else None
        return el("span.spread.small", el("strong", text), who)

    def edit(self, entry: Entry) -> None:
        draft = draft_for(entry.before, entry.lying)
        ask_throw(_occasion(entry), draft, partial(self.check, entry, draft))

    def check(self, entry: Entry, draft: Draft) -> None:
        """Put the draft in the entry's place, after a warning if that takes moves back."""
        corrected, misfit = correct(self._app.game.record, entry, draft.lying)
        if misfit:
            self._warn(corrected, misfit)
        else:
            self._apply(corrected, drops_moves=False)

    def _warn(self, corrected: Record, misfit: Misfit) -> None:
        warning = ngettext(
            "With these dice, the last step of the game no longer fits and would be taken back.",
            "With these dice, the last {count} steps no longer fit and would be taken back.",
            misfit.dropped,
        )
        apply = partial(self._apply, corrected, drops_moves=True)
        dialog(
            _("Not every move still fits"),
            el("p", warning.format(count=misfit.dropped)),
            el(
                "div.card",
                self._heading(_("Round {round}").format(round=misfit.before.round), misfit.before),
                el("p", step_text(misfit.event, misfit.before)),
                el("p.error", misfit.reason),
            ),
            el("p.muted.small", _("Correct dice can bring back the game as it is now, any time.")),
            key="misfit",
            buttons=[
                button(_("Leave it as it was"), close_all, "primary", id="correct-not"),
                button(_("Correct and go back"), apply, id="correct-anyway"),
            ],
        )

    def _apply(self, corrected: Record, *, drops_moves: bool) -> None:
        original = self._app.game.record
        if corrected == original:
            close_all()
            return
        change_to = self._switch_to if drops_moves else self._go_on_with
        change_to(corrected)
        self._corrected = corrected
        notify(_("The dice are corrected."), _NOTICE, (_("Undo"), partial(change_to, original)))

    def _switch_to(self, record: Record) -> None:
        with self._app.amending():
            keep_line(self._app.game, instead=record)
        self._go_on_with(record)

    def _go_on_with(self, record: Record) -> None:
        close_all()
        self._app.correct(record)

    def _withdraw_undo(self, change: Change) -> None:
        """Once the game has moved on, the notice's Undo would take those moves with it."""
        if change.game.record != self._corrected:
            dismiss(_NOTICE)


def _occasion(entry: Entry) -> str:
    before = entry.before
    if before.active is None:
        text = _("Round {round}, passive turn")
    elif before.rerolls_on_pick:
        text = _("Round {round}, pick {pick}, reroll")
    else:
        text = _("Round {round}, pick {pick}")
    return text.format(round=before.round, pick=len(before.picks) + 1)
