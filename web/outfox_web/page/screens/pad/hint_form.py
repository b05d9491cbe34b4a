"""The dialog in which the player says where the game stands and what the dice show."""

from collections.abc import Callable
from functools import partial

from outfox_engine import AnyDie, NotationError, Record
from outfox_engine.language import _, all_of
from outfox_engine.pad import Round
from outfox_engine.pad.handover import SheetError, game_from
from outfox_engine.words import colour_name
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.kit.keypad import Keypad
from outfox_web.page.model.pad.decision_draft import DecisionDraft, Stage
from outfox_web.page.model.pad.session import Session
from outfox_web.page.screens.pad.dialogs import table_choice


class HintForm:
    def __init__(
        self, session: Session, on_done: Callable[[Record], object], on_close: Callable[[], object]
    ) -> None:
        self._session, self._on_done = session, on_done
        draft = self._draft = DecisionDraft(session.pad, session.seat)
        self._round, self._turn, self._stage = el("div"), el("div"), el("div.pad-steps")
        self._prompt = el("p.small", aria_live="polite")
        self._keypad = Keypad(draft.faces, self._draw_dice, self._submit)
        self._rows = self._keypad.element
        self._rows.classList.add("pad-dice")
        self._places = {die: self._place(die) for die in draft.pad.rules.dice}
        self._used = self._used_dice()
        returning = el("input", type="checkbox", id="pad-returning")
        dom.on(returning, "change", self._set_returning)
        self._returning = el("label.pad-returning", returning, _("Not thrown yet: return a die?"))
        self._problem = el("div.pad-problem", role="alert", id="pad-problem")
        named = el("span", _("A hint for"), " ", dom.name(session.names[draft.seat]))
        table = table_choice(session, self._follow_pad)
        overlay = overlays.dialog(
            named if len(draft.pad.sheets) > 1 else _("A hint from here"),
            el("div.pad-choices", table, self._round, self._turn, self._stage, self._returning),
            el("div", self._prompt, self._rows, self._used),
            key="pad-hint-form",
            buttons=[
                self._problem,
                button(_("Show the hint"), self._submit, "primary", "hint", id="pad-show-hint"),
            ],
            on_close=on_close,
        )
        dom.on(overlay.element, "keydown", self._keypad.key_pressed)
        self._follow_pad()

    def _place(self, die: AnyDie) -> Node:
        place = button(" ", partial(self._move, die), "small place", id=f"place-{die.letter}")
        self._keypad.rows[die].append(place)
        return place

    def _used_dice(self) -> Node:
        def choice(die: AnyDie) -> Node:
            box = el("input", type="checkbox", aria_label=colour_name(die), value=die.letter)
            dom.on(box, "change", lambda _event: self._draft.toggle_used(die))
            return el("label", dom.tag(die), box)

        legend = el("legend", _("Already an extra die in this turn"))
        return el("fieldset.pad-used", legend, el("div", *map(choice, self._draft.pad.rules.dice)))

    def _follow_pad(self) -> None:
        draft, pad = self._draft, self._session.pad
        draft.follow(pad)
        rounds = {number: number for number in range(1, pad.table.rounds + 1)}
        turns = {turn: self._turn_label(turn) for turn in range(pad.table.turns)}
        legend = _("Turn") if pad.table.is_solo else _("Active")
        dom.fill(self._round, dom.choices(_("Round"), "round", rounds, pad.round, self._set_round))
        dom.fill(self._turn, dom.choices(legend, "turn", turns, draft.turn, self._set_turn))
        self._draw_stages()

    def _turn_label(self, turn: int) -> Node:
        table = self._draft.pad.table
        if table.is_solo:
            return _("Passive") if turn else _("Active")
        if (seat := table.active_in(turn)) is not None:
            return dom.cut_name(self._session.names[seat], self._session.names)
        return _("Seat {number}").format(number=turn + 1)

    def _draw_stages(self) -> None:
        draft = self._draft
        stages = {stage: stage.label for stage in draft.stages}
        dom.fill(self._stage, dom.choices(_("Step"), "stage", stages, draft.stage, self._set_stage))
        self._draw_dice()

    def _draw_dice(self) -> None:
        draft = self._draft
        self._prompt.textContent = draft.instruction
        self._rows.hidden = not draft.asks_for_dice
        self._returning.hidden = not draft.offers_return
        self._used.hidden = not draft.asks_for_used
        dom.set_attribute(self._rows, "data-placed", len(draft.places) > 1)
        for die, node in self._places.items():
            place = draft.place_of(die)
            node.textContent = _(place.value)
            dom.set_attribute(node, "data-place", place.name.lower())
        dom.fill(self._problem, draft.warning and el("p.small.warning", draft.warning))

    def _set_round(self, number: int) -> None:
        self._session.enter(Round(number))
        self._draft.follow(self._session.pad)
        self._draw_stages()

    def _set_turn(self, turn: int) -> None:
        self._draft.choose_turn(turn)
        self._draw_stages()

    def _set_stage(self, stage: Stage) -> None:
        self._draft.choose_stage(stage)
        self._draw_dice()

    def _set_returning(self, event: Node) -> None:
        self._draft.wants_return = event.target.checked
        self._draw_dice()

    def _move(self, die: AnyDie) -> None:
        self._draft.move(die)
        overlays.announce(f"{colour_name(die)}: {_(self._draft.place_of(die).value)}")
        self._draw_dice()

    def _submit(self, *, alone: bool = False, has_passed: bool = False) -> None:
        draft = self._draft
        if draft.missing:
            text = _("Touch what these dice show: {colours}.")
            self._refuse(text.format(colours=all_of(map(colour_name, draft.missing))))
            return
        if draft.passes and not has_passed:
            self._refuse(_("A pick has no die. Touch “Thrown” beside each die that you took."))
            passed = partial(self._submit, has_passed=True)
            self._problem.append(button(_("I passed"), passed, "small", id="pad-hint-passed"))
            return
        try:
            record = game_from(draft.pad, draft.decision(), alone=alone)
        except SheetError as error:
            self._refuse_sheet(error)
        except NotationError as error:
            self._refuse(f"{error}.")
        else:
            self._on_done(record)

    def _refuse_sheet(self, error: SheetError) -> None:
        if error.seat == self._draft.seat:
            self._refuse(f"{error}.")
            return
        self._refuse(dom.name(self._session.names[error.seat]), f" – {error}.")
        alone = partial(self._submit, alone=True, has_passed=True)
        self._problem.append(button(_("Use only my sheet"), alone, "small", id="pad-hint-alone"))

    def _refuse(self, *words: Node) -> None:
        dom.fill(self._problem, el("p.error.small", *words))
