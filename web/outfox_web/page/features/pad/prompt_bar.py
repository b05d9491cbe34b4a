"""The keypad, or the answers to a question. Either takes the place of the pad's buttons."""

from collections.abc import Callable
from functools import partial

from outfox_engine.language import _
from outfox_web.page import dom
from outfox_web.page.dom import Node, button, el
from outfox_web.page.features.pad.session import Numbers, Question, Session
from outfox_web.page.listeners import release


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
        release(self.element)
        dom.fill(self.element, *self._buttons(prompt) if prompt else ())
        self.element.hidden = prompt is None
        # A copied row may have the same number twice running.
        is_quick = isinstance(prompt, Numbers) and session.pad.is_copying
        dom.set_attribute(self.element, "data-repeats", is_quick)
        return True

    def focus(self) -> None:
        dom.focus(self.element.firstElementChild)

    def _buttons(self, prompt: Question | Numbers) -> list[Node]:
        session, do = self._session, self._do
        if isinstance(prompt, Numbers):
            buttons = self._keypad(prompt)
        else:
            buttons = [
                button(
                    answer.label,
                    partial(do, session.enter, *answer.entries),
                    "" if index or answer.key == "anyway" else "primary",
                    data_answer=answer.key,
                )
                for index, answer in enumerate(prompt.answers)
            ]
        cancel = partial(do, session.cancel)
        label = _("Cancel")
        if len(buttons) == 1:
            return [*buttons, button(label, cancel, id="pad-cancel")]
        return [*buttons, button("", cancel, "sign", "close", aria_label=label, id="pad-cancel")]

    def _keypad(self, prompt: Numbers) -> list[Node]:
        session, do = self._session, self._do
        mark, allowed = session.sheet.mark_in(*prompt), session.sheet.allowed_in(*prompt)
        buttons = []
        for value, written in prompt.written().items():
            die = None if written == str(value) else el("small", dom.icon("dice"), str(value))
            key = button(
                el("span.pad-number", el("b", written), die),
                partial(do, session.type_number, value),
                "number",
                data_colour=prompt.area.key,
                data_number=value,
                data_forbidden=value not in allowed,
                aria_pressed=mark and mark.choice == value,
                aria_label=die and _("{number} for a {die}").format(number=written, die=value),
            )
            buttons.append(key)
        if mark:
            erase = partial(do, session.ask_to_erase, *prompt)
            buttons.append(button("", erase, "sign", "eraser", aria_label=_("Erase"), id="pad-rub"))
        return buttons
