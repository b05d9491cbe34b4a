"""The dialog in which two or three moves are played to the end, to see where each leads."""

from collections.abc import Sequence

from outfox_engine import Move, Record
from outfox_engine.language import _
from outfox_solver.played_out import GAMES_PLAYED_OUT, PlayedOut, bands_for
from outfox_web.jobs.advice import PLAY_OUT, PlayOutRequest
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el, svg
from outfox_web.page.model.query import Query
from outfox_web.page.model.words import describe, tenths

MOST_MOVES = 3
_MOST_BANDS = 36


class PlayOutDialog:
    """It is for the record's open decision. The player can exchange the last move."""

    def __init__(self, query: Query, record: Record, moves: Sequence[Move]) -> None:
        self._query, self._record = query, record
        self._moves = list(dict.fromkeys(moves))[:MOST_MOVES]
        self._results: tuple[PlayedOut, ...] = ()
        self._list = el("ol.played-out")
        self._progress = el("progress", max=GAMES_PLAYED_OUT, aria_label=_("Games played"))
        self._status = el("p.small.play-out-status")
        self._stop = button(_("Stop"), self._end, id="play-out-stop")
        self._others = el("select", id="play-out-other", aria_label=_("Compare another move"))
        dom.on(self._others, "change", self._exchange)
        about = _(
            "Each move meets the same dice. The games are played for points without looking "
            "ahead, so they end a little below the hint."
        )
        self._overlay = overlays.dialog(
            _("Play it out"),
            self._list,
            self._progress,
            self._status,
            self._others,
            el("p.muted.small", about),
            key="play-out",
            buttons=[self._stop],
            on_close=query.cancel,
        )
        self._start()

    def _start(self) -> None:
        position = self._record.position
        others = [
            el("option", describe(move, position), value=number)
            for number, move in enumerate(position.legal_moves())
            if move not in self._moves
        ]
        dom.fill(self._others, el("option", _("Compare another move"), value=""), *others)
        self._others.hidden, self._stop.disabled = not others, False
        self._overlay.element.removeAttribute("data-done")
        self._show(())
        request = PlayOutRequest(self._record, tuple(self._moves))
        self._query.ask(PLAY_OUT, request, self._show, self._failed, self._end)

    def _exchange(self, _event: Node) -> None:
        if self._others.value:
            move = self._record.position.legal_moves()[int(self._others.value)]
            self._moves = [*self._moves[: MOST_MOVES - 1], move]
            self._start()

    def _show(self, results: tuple[PlayedOut, ...]) -> None:
        self._results, position = results, self._record.position
        played = self._progress.value = results[0].games if results else 0
        text = _("{count} of {total} games played for each move")
        self._status.textContent = text.format(count=played, total=GAMES_PLAYED_OUT)
        items = [el("li", el("strong", describe(move, position))) for move in self._moves]
        for item, result in zip(items, results, strict=False):
            item.append(_figures(result), _picture(result, results))
        dom.fill(self._list, *items)

    def _end(self) -> None:
        self._query.cancel()
        self._stop.disabled = True
        self._overlay.element.setAttribute("data-done", "")
        if self._results:
            self._status.textContent = self._verdict()
            overlays.announce(self._verdict())

    def _failed(self, message: str) -> None:
        self._end()
        self._status.textContent = message

    def _verdict(self) -> str:
        ahead = [each for each in self._results if not each.is_clearly_behind]
        if len(ahead) > 1:
            text = _("After {count} games, the best moves are too close to tell apart.")
        else:
            text = _("After {count} games, the best of these is: {move}.")
        move = describe(ahead[0].move, self._record.position)
        return text.format(count=self._results[0].games, move=move)


def _figures(result: PlayedOut) -> Node:
    mean = el("b", f"{tenths(result.mean)} ± {tenths(result.error)}")
    if not result.gap:
        return el("p", mean, el("span.badge.good", _("highest")))
    gap = _("{gap} ± {error} behind").format(gap=tenths(result.gap), error=tenths(result.gap_error))
    return el("p", mean, el("span.muted.small", gap))


def _picture(result: PlayedOut, results: tuple[PlayedOut, ...]) -> Node:
    """How often each score came up, on a scale that all moves share. A line marks the mean."""
    bands = bands_for(results, _MOST_BANDS)
    highest = max(max(each.counts_in(bands)) for each in results)
    bars = "".join(
        f"M{at + 0.08} {highest}v{-count}h0.84v{count}z"
        for at, count in enumerate(result.counts_in(bands))
    )
    mean = (result.mean + 0.5 - bands.start) / bands.step
    label = _("Scores from {low} to {high}").format(low=result.totals[0], high=result.totals[-1])
    picture = svg(
        "svg",
        svg("path", d=bars),
        svg("line", x1=mean, x2=mean, y1=0, y2=highest),
        viewBox=f"0 0 {len(bands)} {highest}",
        preserveAspectRatio="none",
        role="img",
        aria_label=label,
    )
    ends = (el("span", str(total)) for total in (bands.start, bands[-1] + bands.step - 1))
    return el("div.score-spread", picture, el("div", *ends, aria_hidden=True))
