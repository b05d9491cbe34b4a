"""The keypad, or the answers to a question. Either takes the place of the pad's buttons."""

from collections.abc import Callable
from functools import partial

from outfox_engine.language import _
from outfox_web.page.kit import dom
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.board.pieces import bonus_chip
from outfox_web.page.model.pad.number_keys import Key, KeyRow, key_rows
from outfox_web.page.model.pad.prompts import Answer, Numbers, Question
from outfox_web.page.model.pad.session import Session


class PromptBar:
    def __init__(self, session: Session, do: Callable[..., None]) -> None:
        """`do` calls its first argument with the others, and then draws the pad anew."""
        self.element = el("div.pad-prompt", role="group", aria_labelledby="pad-status", hidden=True)
        self._session, self._do = session, do
        self._shown: Question | Numbers | None = None

    def show(self) -> bool:
        """False if the prompt is the one that is shown already."""
        session, prompt = self._session, self._session.prompt
        if prompt is self._shown:
            return False
        self._shown = prompt
        dom.refill(self.element, *self._buttons(prompt) if prompt else ())
        self.element.hidden = prompt is None
        # A copied row may have the same number twice running.
        is_quick = isinstance(prompt, Numbers) and session.pad.is_copying
        dom.set_attribute(self.element, "data-repeats", is_quick)
        return True

    def focus(self) -> None:
        dom.focus(self.element.querySelector("button"))

    def _buttons(self, prompt: Question | Numbers) -> list[Node]:
        session, do = self._session, self._do
        if isinstance(prompt, Numbers):
            buttons = self._keypad(prompt)
        else:
            buttons = list(map(self._answer, prompt.answers))
        cancel = partial(do, session.decline)
        label = _("Cancel")
        if isinstance(prompt, Question) and len(buttons) == 1:
            return [*buttons, button(label, cancel, id="pad-cancel")]
        return [*buttons, button("", cancel, "sign", "close", aria_label=label, id="pad-cancel")]

    def _answer(self, answer: Answer) -> Node:
        enter = partial(self._do, self._session.enter, *answer.entries)
        return button(
            answer.label, enter, "primary" if answer.is_likely else "", data_answer=answer.key
        )

    def _keypad(self, prompt: Numbers) -> list[Node]:
        session = self._session
        rows = (self._row(prompt, row) for row in key_rows(session.sheet, *prompt))
        parts = [el("div.pad-keys", *rows)]
        if session.sheet.mark_in(*prompt):
            erase = partial(self._do, session.ask_to_erase, *prompt)
            parts.append(button("", erase, "sign", "eraser", aria_label=_("Erase"), id="pad-rub"))
        return parts

    def _row(self, prompt: Numbers, row: KeyRow) -> Node:
        sign = el("span.pad-way", row.sign, aria_hidden=True) if row.sign else None
        return el("div", sign, *(self._key(prompt, key) for key in row.keys))

    def _key(self, prompt: Numbers, key: Key) -> Node:
        mark = self._session.sheet.mark_in(*prompt)
        dice = el("small", dom.icon("dice"), "·".join(map(str, key.dice))) if key.dice else None
        node = button(
            el("span.pad-number", el("b", key.written), dice),
            partial(self._do, self._session.type_number, key.choices[-1]),
            "number",
            data_colour=prompt.area.key,
            data_number=key.choices[-1],
            data_forbidden=not key.is_allowed,
            aria_pressed=mark and mark.choice in key.choices,
            aria_label=key.label,
        )
        if key.bonus is not None:
            node.insertAdjacentHTML("beforeend", bonus_chip(key.bonus))
        return node
