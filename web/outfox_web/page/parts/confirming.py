"""The question before something that is hard to take back. Its main button declines."""

from collections.abc import Callable

from outfox_web.page.kit.dom import button, el
from outfox_web.page.kit.overlays import dialog


def confirm(
    title: str, text: str, labels: tuple[str, str], action: Callable[[], object], *, key: str
) -> None:
    """`labels` say no and yes, and `key` is the id of the second. `action` may be async."""

    def answer(*, is_yes: bool) -> object:
        question.close()
        return action() if is_yes else None

    no = button(labels[0], lambda: answer(is_yes=False), "primary")
    yes = button(labels[1], lambda: answer(is_yes=True), "danger", id=key)
    question = dialog(title, el("p", text), key="confirm", buttons=[no, yes])
