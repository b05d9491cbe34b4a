"""The dialogs in which dice are entered: their faces, where they lie, and which of them match."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from outfox_engine import AnyDie
from outfox_engine.areas.kind import FACES
from outfox_engine.language import _
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.kit.keypad import ask_faces, face_button, is_plain_key
from outfox_web.page.model.real_dice.draft import Draft

_KEY = "keypad"
"""The dialogs share it, so that each takes the place of the one before."""


def ask_throw(title: Node, draft: Draft, use: Callable[[], object], footer: Node = None) -> None:
    """An empty throw is used with its last touch. One that is being changed waits for a button."""

    def done() -> None:
        overlays.close(_KEY)
        use()

    def ask_dice(footer: Node = None) -> None:
        is_change = not draft.faces.missing

        def go_on(_faces: object) -> None:
            if draft.undecided:
                _ask_places(title, draft, done, ask_dice, waits=is_change)
            else:
                done()

        keys = el("p.muted.small.keypad-keys", _("Or type the numbers from top to bottom."))
        ask_faces(title, draft.faces, go_on, _KEY, [el("p", draft.faces_prompt), keys], footer)
        overlays.announce(draft.faces_prompt)

    if draft.faces.missing or draft.is_complete:
        ask_dice(footer if draft.faces.missing else None)
    else:
        _ask_places(title, draft, done, ask_dice, waits=False)


def _ask_places(
    title: Node, draft: Draft, done: Callable[[], None], back: Callable[[], None], *, waits: bool
) -> None:
    def toggle(die: AnyDie | None) -> None:
        draft.toggle(die)
        draw()
        if confirm.hidden and draft.is_complete:
            done()

    def draw() -> None:
        signs = draft.signs
        for die, node in dice.items():
            node.disabled = is_faded = not draft.can_place(die)
            sign = signs.get(die, "") if draft.has_fields else None
            dom.update(node, aria_pressed=die in signs, data_faded=is_faded, data_field=sign)
        confirm.disabled = not draft.is_complete
        empty.hidden = draft.is_complete or draft.before.table.is_solo or not draft.has_fields
        if prompt.textContent != (text := draft.places_prompt):
            prompt.textContent = text
            overlays.announce(text)

    def key_pressed(event: Node) -> None:
        if not is_plain_key(event):
            return
        if event.key == "Enter" and not event.target.matches("button"):
            event.preventDefault()
            confirm.click()
        elif event.key in map(str, FACES):
            dice[order[int(event.key) - 1]].click()
        elif event.key == "Backspace":
            draft.faces.step_back()
            back()

    order = sorted(draft.faces, key=lambda die: (draft.faces[die], die))
    dice = {die: _face(die, draft.faces[die], partial(toggle, die)) for die in order}
    prompt, empty = el("p"), button(_("It is empty"), partial(toggle, None))
    # Only the player knows when another's platter is complete, as it can take all six.
    ends_by_itself = draft.before.table.is_solo or draft.has_fields
    confirm = button(_("Done"), done, "primary", id="use-dice", hidden=ends_by_itself and not waits)
    group = _("Dice fields") if draft.has_fields else _("Platter")
    content = el(
        "div.keypad",
        prompt,
        el("p.muted.small.keypad-keys", _("Keys 1 to 6 choose from the left.")),
        el("div.keypad-row.keypad-platter", *dice.values(), role="group", aria_label=group),
    )
    buttons = [button(_("Change the dice"), back), empty, confirm]
    dom.on(
        overlays.dialog(title, content, key=_KEY, buttons=buttons).element, "keydown", key_pressed
    )
    draw()


def ask_matches(
    offered: Mapping[int, Sequence[AnyDie]], use: Callable[[Mapping[AnyDie, int]], object]
) -> None:
    """`offered` has, by number, the dice that may show it. `use` gets the chosen faces."""
    faces: dict[AnyDie, int] = {}
    keys: dict[tuple[AnyDie, int], Node] = {}

    def toggle(die: AnyDie, value: int) -> None:
        if faces.pop(die, None) != value:
            faces[die] = value
        for choice, node in keys.items():
            dom.update(node, aria_pressed=choice in faces.items())
        done.textContent = _("Done") if faces else _("No other die")

    def row(value: int) -> Node:
        for die in offered[value]:
            keys[die, value] = _face(die, value, partial(toggle, die, value))
        return el("div.keypad-row", *(keys[die, value] for die in offered[value]), role="group")

    about = _("Touch any of these that lies on the platter too. Each gives a further cross.")
    if len(offered) > 1:
        about += " " + _("Another number counts only if your joker gives it.")
    done = button(_("No other die"), partial(use, faces), "primary", id="matches-done")
    grid = el("div.keypad.keypad-matches", *map(row, offered))
    overlays.dialog(_("Matching dice"), el("div.keypad", el("p", about), grid, done), key=_KEY)
    done.focus()


def _face(die: AnyDie, face: int, toggle: Callable[[], None]) -> Node:
    node = face_button(die, face)
    dom.update(node, aria_pressed=False)
    dom.on(node, "click", lambda _event: toggle())
    return node
