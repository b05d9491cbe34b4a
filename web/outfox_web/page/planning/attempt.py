"""A try at the best finish of a solo game whose dice are all known."""

from outfox_engine import DONE, IllegalMoveError, Move, NotationError, Position, Record
from outfox_solver.planner.lines import Plan, parse_line, replay
from outfox_solver.planner.throws import Throws
from outfox_web.page.game import is_formality


class Attempt:
    """Dice fall by themselves, and a turn with nothing left to decide ends by itself."""

    def __init__(self, record: Record, target: Plan | None = None) -> None:
        self.throws = Throws.noted_in(record)
        self.moves: list[Move] = []
        self._records = [self._settled(record)]
        self._plans: dict[Position, Plan] = {}
        if target:
            self.learn(self.start, target)

    @property
    def first(self) -> Record:
        """The game up to the attempt's first decision."""
        return self._records[0]

    @property
    def start(self) -> Position:
        return self.first.position

    @property
    def played(self) -> Record:
        return self._records[-1]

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
        self._records.append(self._settled(self.played.play(move)))
        self.moves.append(move)

    def take_back(self, keep: int) -> None:
        del self.moves[keep:], self._records[keep + 1 :]

    def saved_moves(self) -> str:
        return ",".join(map(str, self.moves))

    def resume(self, saved_moves: object) -> None:
        """Play the moves that were saved. If they do not fit, the attempt starts afresh."""
        try:
            for move in parse_line(filter(None, str(saved_moves).split(","))):
                self.play(move)
        except (NotationError, IllegalMoveError):
            self.take_back(0)

    def _settled(self, record: Record) -> Record:
        while True:
            if self.throws and (event := self.throws.event(record.position)):
                record = record.play(event)
            elif is_formality(record.position):
                record = record.play(DONE)
            else:
                return record
