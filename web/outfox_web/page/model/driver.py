"""Carries out what `next_steps` says, and throws the dice."""

from functools import partial

from outfox_engine import DONE, READY, Event, Move, Phase, Record
from outfox_engine.language import _
from outfox_web.jobs.advice import OPPONENT, OpponentRequest
from outfox_web.page.model.change import Change
from outfox_web.page.model.front import Front, Work
from outfox_web.page.model.game import Game, new_seed
from outfox_web.page.model.inputs import Play
from outfox_web.page.model.next_steps import (
    LOOK_SECONDS,
    PACES,
    Step,
    Surroundings,
    Task,
    chosen_pace,
    next_steps,
    throws_by_itself,
    time_to_look,
)
from outfox_web.page.model.referee import Referee
from outfox_web.page.model.settings import AUTOMATIC_THROWS
from outfox_web.page.model.tutor import Tutor

_RETRY_SECONDS = 4
_NOTICE = "opponent"


class Driver:
    """It remembers no reason to wait, so nothing that was closed or cancelled can hold it up."""

    def __init__(self, referee: Referee, front: Front) -> None:
        self._referee = referee
        self._front = front
        self._tutor = Tutor(referee, front)
        self._under_way: dict[tuple[Game, Step], Work] = {}
        self._just_moved: Record | None = None
        referee.watchers_of_all.append(self._changed)

    @property
    def surroundings(self) -> Surroundings:
        referee, front = self._referee, self._front
        return Surroundings(
            pace=PACES[chosen_pace(referee.settings)][1],
            wants_motion=front.wants_motion,
            automatic_throws=referee.settings.is_on(AUTOMATIC_THROWS),
            is_covered=front.is_covered,
            is_hidden=front.is_hidden,
            has_just_moved=referee.game.record is self._just_moved,
        )

    @property
    def throws_next(self) -> bool:
        return throws_by_itself(self._referee.game, self.surroundings)

    def move(self, move: Move) -> None:
        """A person's move on the board. The button that says `ready` is labelled Throw."""
        self._referee.play(move)
        is_due = self._referee.game.position.phase is Phase.THROW
        if move == READY and is_due and not self.throws_next:
            self.throw()

    def throw(self) -> None:
        """Throw the dice that are due or ask for them, unless the tutor objects."""
        referee, game = self._referee, self._referee.game
        events = game.record.events

        def let_fall() -> None:
            if referee.game is not game or game.record.events != events:
                return
            if game.enters_dice:
                self._front.ask_for_dice()
                return
            if game.record.seed is None and not (game.has_real_dice or game.is_live):
                referee.correct(game.record.with_seed(new_seed()))
            referee.play(*game.throw(game.position))

        self._tutor.check(let_fall)

    def follow(self) -> None:
        """Start the steps that are due and drop all others. Call it when the front has changed."""
        referee, around = self._referee, self.surroundings
        games = dict.fromkeys([referee.game, *referee.live_games.values()])
        due = [(game, step) for game in games for step in next_steps(game, around)]
        for key in self._under_way.keys() - due:
            self._under_way.pop(key).cancel()
        for game, step in due:
            if (game, step) not in self._under_way:
                work = self._under_way[game, step] = Work(self._front, referee.solver)
                work.after(step.seconds, partial(self._take, game, step, work))

    def _changed(self, change: Change) -> None:
        if isinstance(change.cause, Play) and change.game is self._referee.game:
            self._just_moved = change.game.record
        self.follow()

    def _take(self, game: Game, step: Step, work: Work) -> None:
        match step.task:
            case Task.END_TURN:
                self._play(game, step, DONE)
            case Task.THROW if game.is_live:
                self._play(game, step, *game.throw(step.record.position))
            case Task.THROW:
                if self.throws_next:
                    self._just_moved = None
                    self._referee.refresh()  # If the throw is held up, the button has to offer it.
                self.throw()
            case Task.THINK:
                self._think(game, step, work)

    def _think(self, game: Game, step: Step, work: Work) -> None:
        front, level = self._front, game.level(step.record.position.mover)
        assert level

        def answered(move: Move) -> None:
            front.dismiss(_NOTICE)
            if game.is_live:
                self._play(game, step, move)
            else:
                work.after(time_to_look(game, self.surroundings), partial(point_at, move))

        def point_at(move: Move) -> None:
            front.point_at(move)
            work.after(LOOK_SECONDS * self.surroundings.pace, partial(self._play, game, step, move))

        def failed(_message: str) -> None:
            if not game.is_live:  # There another device steps in.
                front.notify(_("The computer cannot move just now. It will try again."), _NOTICE)
            work.after(_RETRY_SECONDS, partial(self._think, game, step, work))

        work.query.ask(OPPONENT, OpponentRequest(step.record, level), answered, failed)

    def _play(self, game: Game, step: Step, *events: Event) -> None:
        seat = step.record.position.mover
        self._referee.enter(Play(events, None if game.is_person(seat) else seat), game)
