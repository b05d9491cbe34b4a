"""The pad on the screen: one sheet, a status line, and the buttons that the moment needs."""

from collections.abc import Callable
from functools import partial

from js import document

from outfox_engine import Record
from outfox_engine.language import _
from outfox_engine.pad import Copying, Finish, Round
from outfox_web.page.board import motion, parts
from outfox_web.page.board.sheet_view import SheetView
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.board import keys, markup
from outfox_web.page.model.cues import cues_of
from outfox_web.page.model.pad import scene
from outfox_web.page.model.pad.arrows import ARROWS, neighbour
from outfox_web.page.model.pad.hint_game import lay_out
from outfox_web.page.model.pad.prompts import Numbers
from outfox_web.page.model.pad.session import Session
from outfox_web.page.parts.app import App
from outfox_web.page.parts.sharing.files import download_record
from outfox_web.page.screens.pad.dialogs import show_pad_menu, show_scores
from outfox_web.page.screens.pad.hint_form import HintForm
from outfox_web.page.screens.pad.prompt_bar import PromptBar
from outfox_web.page.screens.pad.standings import Standings


class PadScreen:
    def __init__(self, app: App, session: Session, on_close: Callable[[], object]) -> None:
        self._app, self.session = app, session
        self._played: object = None
        self._last_touched: Node = None
        paper = markup.sheet(session.pad.rules, dice_fields=False)
        board = self._board = dom.html("div.board.pad", paper, data_stay_awake=True)
        self._sheet = SheetView(board.firstElementChild)
        self._standings = Standings(session, partial(self._do, session.look_at))
        self._prompt = PromptBar(session, self._do)
        self._status = el("p.status", role="status", id="pad-status")
        self._skip = self._button("skip", _("Skip"), session.ask_to_skip, "small")
        self._undo = self._button("undo", _("Undo"), session.undo, "tool", "undo")
        self._eraser = self._button("erase", _("Erase"), session.toggle_eraser, "tool", "eraser")
        self._next = self._button("next", " ", self._go_on, "primary")
        hint = self._button("hint", _("Hint"), self._hint, "tool", "hint")
        self._actions = el("div.actions", self._undo, self._eraser, hint, self._next)
        status = el("div.pad-status", self._status, self._skip)
        export = button(_("Export"), lambda: download_record(session.pad), "small", "download")
        self._not_saving = el("div.spread", el("span.error", _("Not saving")), export)
        dock = el("div.pad-dock", self._not_saving, status, self._actions, self._prompt.element)
        board.append(el("div.side", dock, self._standings.panel))
        parts.listen(self._sheet.element, self._touched)

        overlay = overlays.screen(_("Score pad"), board, key="pad", wide=True, on_close=on_close)
        self._title = overlay.heading
        more = partial(show_pad_menu, app, session, self._do)
        menu = button("", more, "quiet", "menu", aria_label=_("Pad menu"), id="pad-menu")
        overlay.head.append(self._standings.seats, menu)
        overlay.body.removeAttribute("tabindex")  # It is full of things that take the focus.
        dom.on(overlay.element, "keydown", self._key_pressed, capture=True)
        self.draw()

    def _button(
        self, key: str, label: str, action: Callable[[], object], kind: str, icon: str | None = None
    ) -> Node:
        return button(label, partial(self._do, action), kind, icon, id=f"pad-{key}")

    def _do(self, action: Callable[..., object], *arguments: object) -> None:
        """Act on the session and show what came of it."""
        action(*arguments)
        self.draw()

    def _touched(self, key: str) -> None:
        self._last_touched = self._sheet.parts[key]
        self._do(self.session.touch, key)

    def _hint(self) -> None:
        def show(record: Record) -> None:
            lay_out(self._app, self.session, record)
            self._app.hints.show()

        if self.session.pad.is_finished:
            self.session.refuse(_("The game is over"))
        else:
            self.session.cancel()
            HintForm(self.session, show, on_close=self.draw)  # The form may change the pad.

    def _go_on(self) -> None:
        session = self.session
        if entry := session.next_entry:
            session.enter(entry)
        if entry in {None, Finish()}:
            show_scores(self._app, session)

    def _key_pressed(self, event: Node) -> None:
        session, rules = self.session, self.session.pad.rules
        key = event.target.getAttribute("data-key") or ""
        place = keys.boxes(rules).get(key)
        if event.ctrlKey or event.altKey or event.metaKey:
            return
        if event.key in ARROWS and place:
            self._sheet.parts[neighbour(rules, key, event.key)].focus()
        elif event.key == "Escape" and (session.prompt or session.is_erasing):
            self._do(session.decline)
        elif event.key in {"Delete", "Backspace"} and place:
            self._last_touched = event.target
            self._do(session.ask_to_erase, *place)
        elif event.key.isdecimal() and not event.repeat and (place or session.prompt):
            self._last_touched = event.target if place else self._last_touched
            self._do(session.type_digit, int(event.key), place)
        else:
            return
        event.preventDefault()
        event.stopPropagation()

    def draw(self) -> None:
        if not self._board.isConnected:
            return
        session, prompt = self.session, self.session.prompt
        had_focus = self._prompt.element.contains(document.activeElement)
        is_new_chain, self._played = session.chain is not self._played, session.chain
        self._sheet.show(scene.sheet_scene(session), play_chain=is_new_chain)
        if is_new_chain and session.chain:
            self._app.actions.signal(cues_of(session.chain))
        self._say(scene.status(session))
        self._skip.hidden = bool(prompt or session.is_erasing or not session.sheet.owed)
        self._not_saving.hidden = self._app.store.trouble is None
        self._actions.hidden = prompt is not None
        dom.set_attribute(self._undo, "aria-disabled", not session.can_undo)
        dom.set_attribute(self._eraser, "aria-pressed", session.is_erasing)
        dom.set_attribute(self._board, "data-erasing", session.is_erasing)
        self._title.textContent = _("Copy from paper") if session.pad.is_copying else _("Score pad")
        self._next.textContent = self._next_label()
        self._standings.show()
        if self._prompt.show() and prompt:
            self._prompt.focus()
            if isinstance(prompt, Numbers):
                dom.reveal(self._sheet.parts[keys.box_key(*prompt)])
        elif had_focus and not prompt:
            dom.focus(self._last_touched or self._next)

    def _say(self, text: str) -> None:
        line = self._status
        if line.textContent != text:
            dom.fill(line, el("span", text))
            if self.session.is_refusal:
                motion.shake(line)
        dom.set_attribute(line, "data-refusal", self.session.is_refusal)

    def _next_label(self) -> str:
        match self.session.next_entry:
            case Round(number):
                return _("To round {number}").format(number=number)
            case Copying():
                return _("Copy done")
            case Finish():
                return _("Finish")
        return _("Final score")
