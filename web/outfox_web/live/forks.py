"""Chooses between versions of one device's log, neither of which continues the other.

An honest device forks its log when it moves before it has heard what it wrote earlier: it was
restored to an older state, or two of its tabs could not share their storage. Devices that know the
same versions choose the same, and the one that forked goes on from that too.
"""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from outfox_web.live.history import History
from outfox_web.live.letters import Letter
from outfox_web.live.log import Log
from outfox_web.live.session import Session

MOST_RIVALS = 4


class Rival(NamedTuple):
    letter: Letter
    log: Log


class Rivals:
    """The versions that are not in use. They are kept, as a late letter may speak for one."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._rivals: list[Rival] = []
        self._histories: dict[frozenset[Log], History] = {}
        self._weighed: list[str] = []

    def __bool__(self) -> bool:
        return bool(self._rivals)

    def __contains__(self, letter: Letter) -> bool:
        return any(rival.letter == letter for rival in self._rivals)

    def add(self, letter: Letter, text: str) -> None:
        """Raises `FlawedLogError`."""
        known = [rival for rival in self._rivals if rival.letter.device == letter.device]
        logs = self._session.logs[letter.device], *(rival.log for rival in known)
        if any(log.text.startswith(text) for log in logs):
            return
        earlier = next((rival for rival in known if text.startswith(rival.log.text)), None)
        log = earlier.log if earlier else Log(self._session.invitation.rules)
        log.extend(text)
        others = (rival for rival in self._rivals if rival is not earlier)
        self._rivals = [*others, Rival(letter, log)][-MOST_RIVALS:]

    def take_winners(self) -> dict[str, Rival]:
        """By device, the versions that should replace those in use. They stop being rivals.

        Every combination is tried, because one device's version may build on another's.
        """
        in_use = self._session.logs
        self._rivals = [rival for rival in self._rivals if rival.letter.device in in_use]
        evidence = [log.text for log in (*in_use.values(), *(each.log for each in self._rivals))]
        if not self._rivals or evidence == self._weighed:
            return {}
        self._weighed = evidence
        versions = {device: [log] for device, log in in_use.items()}
        for letter, log in self._rivals:
            versions[letter.device].append(log)
        choices = [dict(zip(versions, logs, strict=True)) for logs in product(*versions.values())]
        self._histories = {frozenset(logs.values()): self._history_of(logs) for logs in choices}
        best = max(choices, key=self._weight)
        winners = {r.letter.device: r for r in self._rivals if r.log in best.values()}
        self._rivals = [rival for rival in self._rivals if rival not in winners.values()]
        return winners

    def _history_of(self, logs: Mapping[str, Log]) -> History:
        history = self._histories.get(frozenset(logs.values()))
        history = history or History(self._session.invitation, logs)
        history.update()
        return history

    def _weight(self, logs: Mapping[str, Log]) -> tuple[int, bool, int, int, list[str]]:
        """What the others have played on from counts first, and then what has got furthest."""
        history = self._histories[frozenset(logs.values())]
        texts = [logs[device].text for device in sorted(logs)]
        is_over = history.progress.play.record.position.over
        return history.replies, is_over, len(history.stages), sum(map(len, texts)), texts
