"""Merges the devices' logs into one game. The same logs give the same game, in any order."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from outfox_engine import IllegalMoveError
from outfox_web.live.invitation import Invitation
from outfox_web.live.log import Log, Section
from outfox_web.live.stage import Parts, Progress, Stage


class _Endings(NamedTuple):
    """What the entries that end one stage lead to."""

    evidence: object
    """Changes whenever the logs say more about the stage."""
    stages: list[Stage]
    offenders: set[str]
    replies: int


class History:
    """Usually each stage has one ending, and they form a chain.

    Devices that have not heard of each other can end a stage differently: two throw for the same
    computer, or one gives away a seat whose player is throwing. Then one branch is chosen.
    """

    def __init__(self, invitation: Invitation, logs: Mapping[str, Log]) -> None:
        self._logs = logs
        self._first = Stage.first(invitation)
        self._endings: dict[Stage, _Endings] = {}
        self.stages = [self._first]
        """The chosen chain. The game is in the last of them."""
        self.progress: Progress = self._first.progress(self.parts_in(self._first))

    @property
    def offenders(self) -> set[str]:
        """The devices that have written something in the present stage that does not count."""
        return self._endings_of(self.stages[-1]).offenders | self.progress.offenders

    @property
    def replies(self) -> int:
        """How often a device has written in a stage that another began. None can add many alone."""
        return sum(self._endings[stage].replies for stage in self.stages)

    @property
    def stand_ins(self) -> list[int]:
        """The seats in which a computer has moved, and which have been a person's too."""
        held = {n for stage in self.stages for n, seat in enumerate(stage.seats) if seat.device}
        moved = {
            part.seat
            for stage in self.stages
            for section in self._sections_in(stage).values()
            for part in section.parts
            if part.seat in held and stage.seats[part.seat].level
        }
        return sorted(moved)

    def parts_in(self, stage: Stage) -> Parts:
        sections = self._sections_in(stage)
        return {each: sections[each].parts if each in sections else () for each in stage.devices}

    def update(self) -> None:
        """Take in whatever has been added to the logs."""
        tree, branches = [self._first], {}
        for stage in tree:
            branches[stage] = self._endings_of(stage).stages
            tree += branches[stage]
        chosen: dict[Stage, Stage] = {}
        ends: dict[Stage, Stage] = {}
        for stage in reversed(tree):
            candidates = branches[stage]
            if len(candidates) > 1:
                # A branch with more changes of seat wins, so a replaced device can overturn nothing
                # with what it had not yet sent. Then the longer one does, and then the lower seat.
                candidates = [
                    c for c in candidates if not self._is_late(stage, c, candidates, chosen)
                ]
                candidates.sort(key=lambda c: (len(ends[c].changes), ends[c].number), reverse=True)
            if candidates:
                chosen[stage] = candidates[0]
            ends[stage] = ends[candidates[0]] if candidates else stage
        self.stages = list(_chain(self._first, chosen))
        self.progress = self._named(self.stages[-1].progress(self.parts_in(self.stages[-1])))

    def _named(self, progress: Progress) -> Progress:
        """With the names that players have taken since they sat down. No stage depends on those."""
        record = progress.play.record
        names = list(record.players)
        for seat in range(len(names)):
            for handovers, (_name, holder) in enumerate(self.stages[-1].holders_of(seat)):
                for request in self._logs[holder].requests if holder in self._logs else ():
                    if (request.seat, request.handovers) == (seat, handovers):
                        names[seat] = request.name
        if tuple(names) == record.players:
            return progress
        renamed = record._replace(players=tuple(names))
        return progress._replace(play=progress.play._replace(record=renamed))

    def _sections_in(self, stage: Stage) -> dict[str, Section]:
        return {
            device: section
            for device in stage.devices
            if (log := self._logs.get(device)) and (section := log.sections.get(stage.name))
        }

    def _endings_of(self, stage: Stage) -> _Endings:
        sections = self._sections_in(stage)
        evidence = [(device, len(s.parts), s.ending) for device, s in sections.items()]
        if (known := self._endings.get(stage)) and known.evidence == evidence:
            return known
        # A stage that was found before stays the same object, with all that is known to follow it.
        earlier = {each.name: each for each in known.stages} if known else {}
        replies = len(sections.keys() - {stage.author})
        endings = self._endings[stage] = _Endings(evidence, [], set(), replies)
        parts = self.parts_in(stage)
        if stage.ends_game(parts):
            return endings
        for device, section in sections.items():
            try:
                if section.ending and (following := stage.after(device, section.ending, parts)):
                    endings.stages.append(earlier.get(following.name, following))
            except IllegalMoveError:
                endings.offenders.add(device)
        return endings

    def _is_late(
        self, stage: Stage, branch: Stage, rivals: list[Stage], chosen: Mapping[Stage, Stage]
    ) -> bool:
        """Whether the branch's author had played on in another one, and so knew it was too late."""
        sections = self._logs[branch.author].sections
        return any(
            later.name in sections and sections[later.name].order < sections[stage.name].ended
            for rival in rivals
            if rival is not branch
            for later in _chain(rival, chosen)
        )


def _chain(stage: Stage | None, chosen: Mapping[Stage, Stage]) -> Iterator[Stage]:
    while stage is not None:
        yield stage
        stage = chosen.get(stage)
