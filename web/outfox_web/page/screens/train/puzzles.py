"""The puzzles by difficulty, with what is solved."""

from itertools import groupby, starmap

from outfox_engine.language import N_, _
from outfox_engine.rules import Rules
from outfox_solver.puzzles.pack import Difficulty, Puzzle
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.puzzles.log import PuzzleLog
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.screens.train.attempt_screen import AttemptScreen, Task
from outfox_web.page.screens.train.files import load_pack

_DIFFICULTIES = {
    Difficulty.ONE_EXTRA_DIE: (
        N_("One extra die"),
        N_("The last pick of a game, and one extra die."),
    ),
    Difficulty.LONG_CHAIN: (N_("Long chains"), N_("Several extra dice, and chains of bonuses.")),
    Difficulty.OPEN_DICE: (
        N_("Open dice"),
        N_("A whole last round, with every throw shown ahead."),
    ),
    Difficulty.AVALANCHE: (N_("Avalanches"), N_("One last pick sets off more than ten moves.")),
}


async def show_puzzles(app: App, rules: Rules) -> None:
    if pack := await load_pack(rules):
        PuzzleList(app, pack, await PuzzleLog.load(app.store))


class PuzzleList:
    def __init__(self, app: App, pack: tuple[Puzzle, ...], log: PuzzleLog) -> None:
        self._app, self._pack, self._log = app, pack, log
        self._grades = {grade: [*own] for grade, own in groupby(pack, lambda p: p.difficulty)}
        self._cards = el("div.stack")
        text = _("Find the best finish. Taking the most points at every step falls short.")
        overlays.screen(_("Puzzles"), el("p", text), self._cards, key="puzzles")
        self._draw()

    def _draw(self) -> None:
        was_open = [bool(node.open) for node in self._cards.querySelectorAll("details")]
        dom.fill(self._cards, *map(self._card, self._grades))
        for node, is_open in zip(self._cards.querySelectorAll("details"), was_open, strict=False):
            node.open = is_open

    def _card(self, grade: Difficulty) -> Node:
        def touched(event: Node) -> None:
            if tile := event.target.closest("[data-puzzle]"):
                self._open(next(each for each in puzzles if each.id == tile.dataset.puzzle))

        puzzles, (name, description) = self._grades[grade], map(_, _DIFFICULTIES[grade])
        solved = sum(self._log.of(puzzle).solved for puzzle in puzzles)
        count = _("{solved} of {count} solved").format(solved=solved, count=len(puzzles))
        grid = el("div.puzzle-grid", *starmap(self._tile, enumerate(puzzles, 1)))
        dom.on(grid, "click", touched)
        next_up = self._log.to_play(puzzles)
        label = _("Go on") if self._log.of(next_up).is_begun else _("Play")
        names = {"id": f"puzzles-play-{grade.value}", "aria_label": f"{label}: {name}"}
        play = button(label, lambda: self._open(next_up), "primary", "play", **names)
        return el(
            "section.card.stack",
            el("div.spread", el("div", el("h3", name), el("p.muted.small", description)), play),
            el("progress", max=len(puzzles), value=solved, aria_label=count),
            el("details", el("summary", count), grid),
            id=f"puzzles-grade-{grade.value}",
        )

    def _tile(self, number: int, puzzle: Puzzle) -> Node:
        progress = self._log.of(puzzle)
        if progress.unaided:
            state, icon, label = "solved", "check", _("Puzzle {number}: solved")
        elif progress.solved:
            state, icon, label = "helped", "hint", _("Puzzle {number}: solved with help")
        elif progress.is_begun:
            state, icon, label = "begun", "pause", _("Puzzle {number}: begun")
        else:
            state, icon, label = None, None, _("Puzzle {number}")
        data = {"data_puzzle": puzzle.id, "data_state": state, "type": "button"}
        label = label.format(number=number)
        return el("button", str(number), icon and dom.icon(icon), aria_label=label, **data)

    def _open(self, puzzle: Puzzle) -> None:
        def open_next() -> None:
            self._open(self._log.first_unsolved(self._pack[after:] + self._pack[:after]))

        def back() -> None:
            if self._cards.isConnected:
                self._draw()
                dom.by_id(f"puzzles-play-{grade.value}").focus()

        attempt, grade = self._log.attempt_at(puzzle), puzzle.difficulty
        after, number = self._pack.index(puzzle) + 1, self._grades[grade].index(puzzle) + 1
        task = Task(
            _("{grade}, no. {number}").format(grade=_(_DIFFICULTIES[grade][0]), number=number),
            attempt,
            (_("Next puzzle"), open_next),
            None if attempt.throws else _("This is the last turn. Reach the target."),
            on_change=lambda: spawn(self._log.note(puzzle, attempt)),
            on_close=back,
        )
        AttemptScreen(self._app, task)
