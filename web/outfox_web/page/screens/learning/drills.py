"""A lesson's drills, one after another."""

from collections.abc import Callable, Sequence

from outfox_engine import parse_record
from outfox_engine.language import N_, _
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import button, el
from outfox_web.page.parts.app import App
from outfox_web.page.parts.review.exercise import Exercise, Wording

_WORDING = Wording(
    task=N_("This is from one of the adviser's games. Think of the lesson."),
    repeated=N_("Tempting: {move}"),
    revealed=N_("A tempting move, and the better one:"),
)


class Drills:
    def __init__(
        self,
        app: App,
        title: str,
        records: Sequence[str],
        on_finish: Callable[[int], object],
        next_lesson: Callable[[], object] | None,
    ) -> None:
        """`on_finish` is told how many were right at the first try."""
        self._records = records
        self._on_finish = on_finish
        self._next_lesson = next_lesson
        self._first_tries: list[bool] = []
        self._exercise = exercise = Exercise(app, _WORDING)
        self._count = el("span.badge", id="drill-count")
        self._screen = overlays.screen(
            title, exercise.element, key="drills", wide=True, on_close=exercise.stop
        )
        self._screen.own(exercise.element)
        self._screen.element.querySelector(".overlay-head").append(self._count)
        self._go_on()

    def _go_on(self) -> None:
        done, count = len(self._first_tries), len(self._records)
        if done == count:
            self._finish()
            return
        record = parse_record(self._records[done])
        self._count.textContent = _("Drill {number} of {count}").format(
            number=done + 1, count=count
        )
        onward = _("Next"), self._go_on
        self._exercise.pose(record, len(record.events) - 1, onward, self._answered)
        self._screen.body.scrollTop = 0
        dom.focus(self._screen.body)

    def _answered(self, right: bool) -> None:
        self._first_tries.append(right)
        if len(self._first_tries) == len(self._records):
            self._on_finish(sum(self._first_tries))

    def _finish(self) -> None:
        title = _("Well practised!")
        text = _("{right} of {count} right at the first try")
        text = text.format(right=sum(self._first_tries), count=len(self._records))
        label = _("Next lesson") if self._next_lesson else _("Back to the lesson")
        onward = button(label, self._leave, "primary", id="drills-onward")
        self._count.hidden = True
        message = el("div.coach-message", dom.icon("fox"), el("h3", title), el("p", text), onward)
        dom.fill(self._screen.body, message)
        onward.focus()
        overlays.announce(f"{title} {text}")

    def _leave(self) -> None:
        self._screen.close()
        if self._next_lesson:
            self._next_lesson()
