"""The dialog in which a throw is entered: first its faces, then where the dice lie."""

from collections.abc import Callable

from outfox_engine.areas.kind import FACES, FIELD_NUMERALS
from outfox_engine.colours import AnyDie
from outfox_engine.language import _, ngettext
from outfox_engine.rules import PICKS_PER_TURN
from outfox_web.page.kit.dom import Node, el, fill, on, set_attribute
from outfox_web.page.kit.keypad import Keypad, face_button, is_plain_key
from outfox_web.page.kit.overlays import announce, dialog
from outfox_web.page.model.real_dice.draft import Draft, FieldsDraft


class ThrowDialog:
    """An empty throw is taken with its last touch. One that is being changed waits for a button."""

    def __init__(
        self,
        title: Node,
        draft: Draft,
        on_done: Callable[[Draft], object],
        on_correct_earlier: Callable[[], object] | None = None,
    ) -> None:
        self._draft = draft
        self._on_done = on_done
        self._on_correct_earlier = on_correct_earlier
        self._is_correction = draft.is_complete
        self._root = el("div.keypad", tabindex=-1)
        on(self._root, "click", self._on_click)
        on(self._root, "keydown", self._on_key)
        self._keypad = Keypad(draft.faces, self._entered)
        self._overlay = dialog(title, self._root, key="keypad")
        self._overlay.own(self._keypad.element)
        if draft.faces.missing or self._is_correction:
            self._show_dice()
        else:
            self._show_platter()

    def _show_dice(self) -> None:
        draft = self._draft
        self._at_platter = False
        self._is_correction = not draft.faces.missing
        if self._is_correction:
            prompt = _("Change any die that is wrong.")
        elif draft.before.active is None and not draft.before.table.is_solo:
            prompt = _("When the active player is done, touch what all six dice show.")
        else:
            prompt = _("Touch what each die shows.")
        footer = None
        if self._is_correction:
            footer = _command("next", _("Use these dice"), ".primary")
        elif self._on_correct_earlier:
            footer = _command("earlier", _("Correct an earlier throw"), ".quiet.small")
        self._show(prompt, self._keypad.element, footer)

    def _show_platter(self) -> None:
        draft = self._draft
        self._at_platter = True
        is_solo = draft.before.table.is_solo
        has_fields = isinstance(draft, FieldsDraft)
        if isinstance(draft, FieldsDraft):
            prompt = _field_prompt(draft)
        elif is_solo:
            count = PICKS_PER_TURN - len(set(draft.lying.platter) - draft.undecided)
            prompt = ngettext(
                "A tie! Touch the die that goes to the platter.",
                "A tie! Touch the {count} dice that go to the platter.",
                count,
            ).format(count=count)
        else:
            prompt = _("Touch the dice that lie on the platter: three or more.")
        order = sorted(draft.before.rules.dice, key=draft.faces.__getitem__)
        dice = (face_button(each, draft.faces[each]) for each in order)
        needs_button = self._is_correction or not self._ends_by_itself
        group = _("Dice fields") if has_fields else _("Platter")
        self._show(
            prompt,
            el("div.keypad-row.keypad-platter", *dice, role="group", aria_label=group),
            el(
                "div.row.keypad-commands",
                _command("back", _("Change the dice")),
                _command("empty", _("It is empty")) if has_fields and not is_solo else None,
                _command("next", _("Done"), ".primary") if needs_button else None,
            ),
        )
        self._mark()

    def _show(self, prompt: str, *parts: Node) -> None:
        keys = (
            _("Keys 1 to 6 choose from the left.")
            if self._at_platter
            else _("Or type the numbers from top to bottom.")
        )
        fill(self._root, el("p", prompt), el("p.muted.small.keypad-keys", keys), *parts)
        self._root.focus()
        announce(prompt)

    def _mark(self) -> None:
        draft = self._draft
        if done := self._root.querySelector("[data-command=next]"):
            done.disabled = not draft.is_complete
        if isinstance(draft, FieldsDraft):
            self._mark_fields(draft)
            return
        on_platter, undecided = draft.lying.platter, draft.undecided
        for node in self._root.querySelectorAll(".face"):
            which = self._die_of(node)
            node.disabled = is_faded = which not in undecided
            set_attribute(node, "aria-pressed", which in on_platter)
            set_attribute(node, "data-faded", is_faded)

    def _mark_fields(self, draft: FieldsDraft) -> None:
        numerals = dict(zip(draft.lying.fields, FIELD_NUMERALS, strict=False))
        for node in self._root.querySelectorAll(".face"):
            which = self._die_of(node)
            node.disabled = is_faded = not draft.can_place(which)
            set_attribute(node, "aria-pressed", which in numerals)
            set_attribute(node, "data-field", numerals.get(which, ""))
            set_attribute(node, "data-faded", is_faded)
        if empty := self._root.querySelector("[data-command=empty]"):
            empty.hidden = draft.is_complete
        prompt = self._root.firstElementChild
        if prompt.textContent != (text := _field_prompt(draft)):
            prompt.textContent = text
            announce(text)

    @property
    def _ends_by_itself(self) -> bool:
        """Only the player knows when another's platter is complete, as it can take all six."""
        return self._draft.before.table.is_solo or isinstance(self._draft, FieldsDraft)

    def _die_of(self, face: Node) -> AnyDie:
        return self._draft.before.rules.dice[int(face.dataset.die)]

    def _on_click(self, event: Node) -> None:
        if face := event.target.closest(".keypad-platter .face"):
            self._draft.toggle(self._die_of(face))
            self._placed()
        if not (target := event.target.closest("[data-command]")):
            return
        match target.dataset.command:
            case "empty" if isinstance(self._draft, FieldsDraft):
                self._draft.toggle(None)
                self._placed()
            case "back":
                self._show_dice()
            case "next":
                self._go_on()
            case "earlier" if self._on_correct_earlier:
                self._overlay.close()
                self._on_correct_earlier()

    def _on_key(self, event: Node) -> None:
        if not is_plain_key(event):
            return
        if event.key == "Enter" and event.target == self._root:
            event.preventDefault()
            event.stopPropagation()
            self._go_on()
        elif self._at_platter and event.key in map(str, FACES):
            self._root.querySelectorAll(".face").item(int(event.key) - 1).click()
        else:
            if self._at_platter and event.key == "Backspace":
                self._show_dice()
            self._keypad.key_pressed(event)

    def _entered(self) -> None:
        if not self._is_correction:
            self._go_on()

    def _placed(self) -> None:
        self._mark()
        if self._ends_by_itself and not self._is_correction:
            self._go_on()

    def _go_on(self) -> None:
        draft = self._draft
        if draft.undecided and not self._at_platter:
            self._show_platter()
        elif draft.is_complete:
            self._overlay.close()
            self._on_done(draft)


def _field_prompt(draft: FieldsDraft) -> str:
    if draft.layout:
        return _("Touch any die that is on the wrong field.")
    return _("Touch the die on field {numeral}.").format(numeral=FIELD_NUMERALS[len(draft.placed)])


def _command(command: str, label: str, kinds: str = "") -> Node:
    return el(f"button.button{kinds}", label, type="button", data_command=command)
