"""The puzzles by difficulty, with what is solved."""

from outfox_engine import parse_record
from outfox_engine.language import N_, _
from outfox_engine.rules import Rules
from outfox_solver.puzzles.pack import Difficulty, Puzzle
from outfox_web.page.kit import dom, overlays
from outfox_web.page.kit.dom import Node, button, el
from outfox_web.page.model.puzzles.attempt import Attempt
from outfox_web.page.model.puzzles.log import PuzzleLog
from outfox_web.page.model.tasks import spawn
from outfox_web.page.parts.app import App
from outfox_web.page.parts.planning.attempt_screen import AttemptScreen, Task
from outfox_web.page.parts.training_files import load_pack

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
_ICONS = {"solved": "check", "helped": "hint", "begun": "pause"}


async def show_puzzles(app: App, rules: Rules) -> None:
    if pack := await load_pack(rules):
        PuzzleList(app, pack, await PuzzleLog.load(app.store))


class PuzzleList:
    def __init__(self, app: App, pack: tuple[Puzzle, ...], log: PuzzleLog) -> None:
        self._app = app
        self._log = log
        self._puzzles = {puzzle.id: puzzle for puzzle in pack}
        self._ids: dict[Difficulty, list[str]] = {}
        for key, puzzle in self._puzzles.items():
            self._ids.setdefault(puzzle.difficulty, []).append(key)
        self._cards = el("div.stack")
        overlays.screen(
            _("Puzzles"),
            el("p", _("Find the best finish. Taking the most points at every step falls short.")),
            self._cards,
            key="puzzles",
        )
        self._draw()

    def _draw(self) -> None:
        was_open = [bool(node.open) for node in self._cards.querySelectorAll("details")]
        dom.fill(self._cards, *map(self._card, self._ids))
        for node, is_open in zip(self._cards.querySelectorAll("details"), was_open, strict=False):
            node.open = is_open

    def _card(self, difficulty: Difficulty) -> Node:
        ids, (name, description) = self._ids[difficulty], _DIFFICULTIES[difficulty]
        solved = sum(self._log.of(key).solved for key in ids)
        count = _("{solved} of {count} solved").format(solved=solved, count=len(ids))
        grid = el(
            "div.puzzle-grid", *(self._tile(number, key) for number, key in enumerate(ids, 1))
        )
        dom.on(grid, "click", self._tile_touched)
        next_up = self._log.to_play(ids)
        label = _("Go on") if self._log.of(next_up).is_begun else _("Play")
        play = button(
            label,
            lambda: self._open(next_up),
            "primary",
            "play",
            id=f"puzzles-play-{difficulty.value}",
            aria_label=f"{label}: {_(name)}",
        )
        return el(
            "section.card.stack",
            el(
                "div.spread",
                el("div", el("h3", _(name)), el("p.muted.small", _(description))),
                play,
            ),
            el("progress", max=len(ids), value=solved, aria_label=count),
            el("details", el("summary", count), grid),
            id=f"puzzles-grade-{difficulty.value}",
        )

    def _tile(self, number: int, key: str) -> Node:
        standing = self._log.of(key)
        if standing.unaided:
            state, label = "solved", _("Puzzle {number}: solved")
        elif standing.solved:
            state, label = "helped", _("Puzzle {number}: solved with help")
        elif standing.is_begun:
            state, label = "begun", _("Puzzle {number}: begun")
        else:
            state, label = None, _("Puzzle {number}")
        return el(
            "button",
            str(number),
            dom.icon(_ICONS[state]) if state else None,
            type="button",
            aria_label=label.format(number=number),
            data_puzzle=key,
            data_state=state,
        )

    def _tile_touched(self, event: Node) -> None:
        if tile := event.target.closest("[data-puzzle]"):
            self._open(tile.dataset.puzzle)

    def _open_next(self, puzzle: Puzzle) -> None:
        """The next unsolved one in the pack, or simply the next once all are solved."""
        ids = list(self._puzzles)
        after = ids.index(puzzle.id) + 1
        following = ids[after:] + ids[:after]
        self._open(self._log.first_unsolved(following))

    def _open(self, key: str) -> None:
        puzzle, log = self._puzzles[key], self._log
        attempt = Attempt(parse_record(puzzle.record), puzzle.plan)
        attempt.resume(log.of(key).moves)

        title = _("{grade}, no. {number}").format(
            grade=_(_DIFFICULTIES[puzzle.difficulty][0]),
            number=self._ids[puzzle.difficulty].index(key) + 1,
        )
        AttemptScreen(
            self._app,
            Task(
                title,
                attempt,
                (_("Next puzzle"), lambda: self._open_next(puzzle)),
                None if attempt.throws else _("This is the last turn. Reach the target."),
                on_move=lambda: spawn(log.note_attempt(key, attempt)),
                on_help=lambda: spawn(log.note_help(key)),
                on_close=lambda: self._back_from(puzzle),
            ),
        )

    def _back_from(self, puzzle: Puzzle) -> None:
        if self._cards.isConnected:
            self._draw()
            dom.by_id(f"puzzles-play-{puzzle.difficulty.value}").focus()
