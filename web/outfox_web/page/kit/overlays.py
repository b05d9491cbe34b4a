"""What is in view: home or the board, and over it screens, dialogs, notices and announcements."""

from collections.abc import Callable, Sequence
from itertools import count

from js import document, history, window

from outfox_engine.language import _
from outfox_web.page.kit.dom import Node, button, by_id, el, focus, later, on
from outfox_web.page.kit.listeners import release
from outfox_web.page.model.navigation import Navigation
from outfox_web.page.model.tasks import finish
from outfox_web.storage.browser import WebStorage

_SCROLL_KEYS = {"ArrowDown", "ArrowUp", "PageDown", "PageUp", "Home", "End"}
_NOTICE_SECONDS = 8
_ANNOUNCEMENTS_KEPT = 12

_open: list["Overlay"] = []
_notices: dict[str, Node] = {}
_way_back: list[Callable[[], object]] = []
_serial = count()

tab_storage = WebStorage("sessionStorage", "outfox-")
"""What a reload needs to bring back the same view."""
on_change: list[Callable[[], object]] = []
"""Called whenever the board, a screen or a dialog opens or closes."""


class Overlay:
    """A modal `<dialog>`: the browser keeps the focus inside, and Escape or Back closes it.

    It owns the listeners of everything inside it, and frees them when it closes. So build its
    content anew each time.
    """

    def __init__(
        self,
        kind: str,
        title: Node,
        children: Sequence[Node],
        buttons: Sequence[Node],
        key: str | None,
        on_close: Callable[[], object] | None,
    ) -> None:
        close(key)
        self.heading = el(
            "h2", title, id=f"overlay-title-{next(_serial)}", tabindex=-1, autofocus=True
        )
        label, symbol = (_("Close"), "close") if kind == "dialog" else (_("Back"), "back")
        closer = button("", self.close, "quiet", symbol, aria_label=label, data_close=True)
        head = (self.heading, closer) if kind == "dialog" else (closer, self.heading)
        self.head = el("div.overlay-head", *head)
        self.body = el("div.overlay-body", *children, tabindex=0)
        foot = el("div.overlay-buttons", *buttons) if buttons else None
        self.element = el(f"dialog.overlay.{kind}", self.head, self.body, foot, id=key)
        self.element.setAttribute("aria-labelledby", self.heading.id)
        self._on_close = on_close
        self._owned = [self.element]
        on(self.element, "close", lambda _event: self.close())
        on(self.head, "keydown", self._scroll_from_head)
        _open.append(self)
        document.body.append(self.element)
        self.element.showModal()
        _stack_changed()

    @property
    def is_open(self) -> bool:
        return self in _open

    def own(self, node: Node) -> None:
        """Free this node's listeners too, even if it is not on the screen when that closes."""
        self._owned.append(node)

    def close(self) -> None:
        if not self.is_open:
            return
        _open.remove(self)
        _stack_changed()
        self.element.close()
        self.element.remove()
        for node in self._owned:
            release(node)
        if self._on_close:
            self._on_close()

    def _scroll_from_head(self, event: Node) -> None:
        """The focus starts on the title, but keys scroll only the part that has the focus."""
        is_scrolling = event.key in _SCROLL_KEYS and event.target.matches("h2, button")
        if is_scrolling or (event.key == " " and event.target == self.heading):
            self.body.focus()


def _depth_in_history() -> int:
    """An entry's state is the number of screens that were open at it, the board included."""
    # A browser that restores a tab may keep its state and drop the entries before it.
    return min(history.state, history.length - 1) if isinstance(history.state, int) else 0


def tie_to_history(on_link: Callable[[str], object]) -> None:
    """From now on, the browser's Back closes the topmost screen or dialog, and then the board.

    `on_link` gets the fragment that the address has now, and each that it is given later.
    """
    navigation = Navigation(history, _depth_in_history(), _went_back_to)

    def follow() -> None:
        navigation.follow(_depth_below_overlays() + len(_open))

    def take_link() -> None:
        """The fragment leaves the address first, or a reload or Back would act on it again."""
        if fragment := window.location.hash:
            address = window.location.pathname + window.location.search
            history.replaceState(history.state, "", address)
            finish(on_link(fragment))
        follow()

    def arrived(_event: Node) -> None:
        navigation.arrived(_depth_in_history())
        take_link()

    history.scrollRestoration = "manual"
    on(window, "popstate", arrived)
    # Waiting a moment lets several closes, or a close and an opening, become one step or none.
    on_change.append(lambda: later(0, follow))
    _view_changed()
    take_link()


def is_on_board() -> bool:
    """Whether the board lies under the screens and dialogs. Otherwise home does."""
    return bool(by_id("home").hidden)


def is_board_in_view() -> bool:
    return is_on_board() and not _open


def is_home_in_view() -> bool:
    return not (is_on_board() or _open)


def show_board() -> None:
    _set_view(is_board=True)


def show_home() -> None:
    _set_view(is_board=False)


def _set_view(*, is_board: bool) -> None:
    if is_board != is_on_board():
        by_id("home").hidden, by_id("board-view").hidden = is_board, not is_board
        window.scrollTo(0, 0)
        focus(by_id("open-menu") if is_board else by_id("home").querySelector("h1"))
        _view_changed()


def _view_changed() -> None:
    tab_storage["board"] = "yes" if is_on_board() else ""  # home.js reads it.
    _stack_changed()


def lead_back(action: Callable[[], object] | None) -> None:
    """Have the browser's Back call `action` once from the board, and not go home."""
    was_set, _way_back[:] = bool(_way_back), [action] if action else []
    if was_set != bool(action):
        _stack_changed()


def _depth_below_overlays() -> int:
    return 1 + len(_way_back) if is_on_board() else 0


def _went_back_to(depth: int) -> None:
    below = _depth_below_overlays()
    _close_down_to(max(0, depth - below))
    if depth >= below or window.location.hash:  # A link also arrives at depth 0.
        return
    if _way_back:
        finish(_way_back.pop()())
    else:
        show_home()


def screen(
    title: Node,
    *children: Node,
    key: str | None = None,
    wide: bool = False,
    buttons: Sequence[Node] = (),
    on_close: Callable[[], object] | None = None,
) -> Overlay:
    """Open a page of its own with a Back button. A `wide` one has room for a board."""
    return Overlay("screen.wide" if wide else "screen", title, children, buttons, key, on_close)


def dialog(
    title: Node,
    *children: Node,
    key: str | None = None,
    buttons: Sequence[Node] = (),
    on_close: Callable[[], object] | None = None,
) -> Overlay:
    return Overlay("dialog", title, children, buttons, key, on_close)


def close(key: str | None) -> None:
    for overlay in [overlay for overlay in _open if overlay.element.id == key]:
        overlay.close()


def close_all() -> None:
    _close_down_to(0)


def _close_down_to(depth: int) -> None:
    for overlay in reversed(_open[depth:]):
        overlay.close()


def _stack_changed() -> None:
    """Notices move to the topmost dialog, as everything outside it is inert and silent."""
    below = by_id("play" if is_on_board() else "home")
    (_open[-1].element if _open else below).append(by_id("live"))
    for listener in on_change:
        listener()


def notify(
    text: str,
    key: str | None = None,
    action: tuple[str, Callable[[], object]] | None = None,
    sticky: bool = False,
) -> None:
    """Show a notice, in place of any with the same key. Unless sticky, it leaves by itself."""
    slot = key or text
    dismiss(slot)
    notice = _notices[slot] = el(
        "div.notice",
        el("p", text),
        button(action[0], action[1], "small") if action else None,
        button("", lambda: dismiss(slot), "quiet small", "close", aria_label=_("Dismiss")),
        data_notice=key,
    )
    by_id("notices").append(notice)
    if not sticky:
        later(_NOTICE_SECONDS, lambda: dismiss(slot) if _notices.get(slot) is notice else None)


def dismiss(key: str) -> None:
    if key in _notices:
        _notices.pop(key).remove()


def announce(text: str) -> None:
    """Have a screen reader say `text`, after whatever it is saying."""
    log = by_id("announcer")
    log.append(el("p", text))
    if log.childElementCount > _ANNOUNCEMENTS_KEPT:
        log.firstElementChild.remove()
