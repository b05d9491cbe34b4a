"""A try at the best finish of a solo game whose dice are all known."""

from outfox_engine import Event, IllegalMoveError, Move, NotationError, Position, Record
from outfox_solver.planner.lines import Plan, parse_line, replay
from outfox_solver.planner.throws import Throws
from outfox_web.page.model.line import Line, formality, is_decision


class Attempt:
    """Dice fall by themselves, and a turn with nothing left to decide ends by itself."""

    def __init__(self, record: Record, target: Plan | None = None) -> None:
        self.throws = Throws.noted_in(record)
        self._line = Line.of(record).play_on(self._follows)
        self.first = self._line.record
        """The game up to the attempt's first decision."""
        self.is_helped = False
        """A hint or the solution has been shown."""
        self._plans: dict[Position, Plan] = {}
        if target:
            self.learn(self.start, target)

    @property
    def moves(self) -> list[Event]:
        """The player's own."""
        steps = zip(self._line.positions, self._line.events, strict=False)
        return [step[1] for step in list(steps)[len(self.first.events) :] if is_decision(*step)]

    @property
    def start(self) -> Position:
        return self.first.position

    @property
    def played(self) -> Record:
        return self._line.record

    @property
    def position(self) -> Position:
        return self.played.position

    @property
    def total(self) -> int:
        return self.position.sheet.score().total

    @property
    def target(self) -> Plan | None:
        """The best from the start, once it is known."""
        return self._plans.get(self.start)

    @property
    def plan(self) -> Plan | None:
        """The best line from here, or None if the player has left all known lines."""
        return self._plans.get(self.position)

    @property
    def is_solved(self) -> bool:
        """Any line that reaches the target counts."""
        return self.position.over and self.target is not None and self.total >= self.target.total

    def learn(self, position: Position, plan: Plan) -> None:
        """What is left of a best line is the best line from each position along it."""
        for index, along in enumerate(replay(position, plan.line, self.throws)[:-1]):
            known = self._plans.get(along)
            if known is None or (plan.proven, plan.total) > (known.proven, known.total):
                self._plans[along] = plan._replace(line=plan.line[index:])

    def play(self, move: Move) -> None:
        """Raises `IllegalMoveError`."""
        self._line = self._line.play(move).play_on(self._follows)

    def undo(self) -> None:
        self._line = self._line.rewind(max(self._line.undo_point() or 0, len(self.first.events)))

    def start_over(self) -> None:
        self._line = self._line.rewind(len(self.first.events))

    def saved_moves(self) -> str:
        return ",".join(map(str, self.moves))

    def resume(self, saved_moves: object) -> None:
        """Play the moves that were saved. If they do not fit, the attempt starts afresh."""
        self.start_over()
        try:
            for move in parse_line(filter(None, str(saved_moves).split(",")), self.first.rules):
                self.play(move)
        except (NotationError, IllegalMoveError):
            self.start_over()

    def _follows(self, position: Position) -> Event | None:
        return (self.throws.event(position) if self.throws else None) or formality(position)
