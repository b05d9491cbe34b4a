"""Entering the throw that is due, and correcting any earlier one."""

from functools import partial

from outfox_engine import Phase, Record
from outfox_engine.language import _, ngettext
from outfox_web.page.app import App
from outfox_web.page.dom import Node, button, die, el, name, on
from outfox_web.page.features.real_dice.draft import Draft
from outfox_web.page.features.real_dice.entries import Entry, correct, entries
from outfox_web.page.features.real_dice.keypad import Keypad
from outfox_web.page.features.real_dice.seating import Seating
from outfox_web.page.overlays import close_all, dialog, dismiss, notify


class Desk:
    def __init__(self, app: App) -> None:
        self._app = app
        self.seating = Seating()

    def enter(self) -> None:
        app, game = self._app, self._app.game
        record = game.record
        # An imported record may stop between a roll and its platter.
        has_roll = record.position.phase is Phase.PLATTER
        last = entries(record)[-1] if has_roll else None

        def take(draft: Draft) -> None:
            if app.game is not game or game.record != record:
                return
            if last is not None:
                app.replace_record(correct(record, last, draft.roll, draft.platter).record)
            else:
                app.play(draft.roll, *filter(None, [draft.platter]))

        draft = Draft(last.before, last.roll) if last else Draft(record.position)
        if draft.is_complete:
            take(draft)
        else:
            Keypad(self.list_entries).open(
                _("Enter the dice"), draft, take, has_earlier=len(record.events) > 1
            )

    def list_entries(self) -> None:
        found = entries(self._app.game.record)[::-1]
        rows = el("ul.list", *(self._row(index, entry) for index, entry in enumerate(found)))

        def choose(event: Node) -> None:
            if row := event.target.closest("[data-entry]"):
                self._edit(found[int(row.dataset.entry)])

        on(rows, "click", choose)
        about = _("Touch the throw that is wrong. Your later moves stay wherever they still fit.")
        dialog(_("Correct dice"), el("p.muted", about), rows, key="entries")

    def _row(self, index: int, entry: Entry) -> Node:
        game, active = self._app.game, entry.before.active
        who = name(game.name(active)) if active is not None and len(game.seats) > 1 else None
        label = el("span.spread.small", el("strong", _occasion(entry)), who)
        on_platter = entry.platter.dice if entry.platter else ()
        dice = {each: die(each, entry.roll.values[each]) for each in entry.roll.dice}
        platter = el("span.entry-platter", *map(dice.pop, on_platter)) if on_platter else None
        thrown = el("span.entry-dice", *dice.values(), platter)
        return el("li", el("button.item.entry", label, thrown, type="button", data_entry=index))

    def _edit(self, entry: Entry) -> None:
        draft = Draft(entry.before, entry.roll, entry.platter)
        check = partial(self._check, entry)
        Keypad(self.list_entries).open(_occasion(entry), draft, check, is_correction=True)

    def _check(self, entry: Entry, draft: Draft) -> None:
        correction = correct(self._app.game.record, entry, draft.roll, draft.platter)
        apply = partial(self._apply, correction.record)
        if not correction.dropped:
            apply()
            return
        warning = ngettext(
            "With these dice, the last step of the game no longer fits and would be taken back.",
            "With these dice, the last {count} steps no longer fit and would be taken back.",
            correction.dropped,
        )
        dialog(
            _("Not every move still fits"),
            el("p", warning.format(count=correction.dropped)),
            el("p.card", correction.reason),
            key="misfit",
            buttons=[
                button(_("Leave it as it was"), close_all),
                button(_("Correct and go back"), apply, "primary", id="correct-anyway"),
            ],
        )

    def _apply(self, corrected: Record) -> None:
        app, game = self._app, self._app.game
        original = game.record

        def take_back() -> None:
            dismiss("corrected")
            if app.game is game and game.record == corrected:
                app.replace_record(original)

        close_all()
        if corrected != original:
            game.meta.pop("review", None)  # it judged other dice
            app.replace_record(corrected)
            notify(_("The dice are corrected."), "corrected", (_("Undo"), take_back))


def _occasion(entry: Entry) -> str:
    before = entry.before
    if before.active is None:
        text = _("Round {round}, passive turn")
    elif before.rerolls_on_pick:
        text = _("Round {round}, pick {pick}, reroll")
    else:
        text = _("Round {round}, pick {pick}")
    return text.format(round=before.round, pick=len(before.picks) + 1)
