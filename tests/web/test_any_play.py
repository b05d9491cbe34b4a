"""Random moves, undos, closed dialogs, reloads and letters, at every way to play in every game."""

import os
import random

import pytest
from live_tables import seated
from page_rig import Tab, run

from outfox_engine import GAMES, NotationError, Record, Table, seeded_event
from outfox_engine.lying import Lying
from outfox_engine.pad import Finish, Pad
from outfox_engine.pad.handover import SheetError, game_from
from outfox_web.page.model.board import keys
from outfox_web.page.model.coach.history import results_of
from outfox_web.page.model.inputs import Hear, Rewind
from outfox_web.page.model.line import awaits_dice, seeded_throw
from outfox_web.page.model.live_game import write_down
from outfox_web.page.model.pad import scene
from outfox_web.page.model.pad.decision_draft import DecisionDraft
from outfox_web.page.model.pad.hint_game import come_back, lay_out, leave
from outfox_web.page.model.pad.prompts import Numbers
from outfox_web.page.model.pad.session import Session
from outfox_web.page.model.real_dice.entries import correct, entries
from outfox_web.storage import MemoryBackend, SavedGame, SavedPad

AT_ONE_DEVICE = {
    "solo": ((), {}),
    "daily": ((), {"mode": "daily"}),
    "guided": ((), {"mode": "guided"}),
    "watching": (["Adviser"], {"computers": ["full"]}),
    "family": ("ABCD", {"computers": [None, "good", None, "win"]}),
    "real dice": ("ABCD", {"mode": "real", "computers": ["good", None, None, "good"]}),
    "own sheet": ((), {"mode": "real", "own_sheet": True}),
}
FIRST, *SEQUELS = GAMES.values()
EVERY_GAME = [FIRST, *(pytest.param(rules, marks=pytest.mark.slow) for rules in SEQUELS)]
MOST_STEPS, MOST_IDLE_ROUNDS, PAD_STEPS = 5000, 30, 120
SEED = os.environ.get("OUTFOX_SEED", "0")


class Device:
    """A browser profile with a careless player. It is also the connection of a live game."""

    is_online, needs_links = True, False

    def __init__(self, chance, session=None):
        self.chance, self.session = chance, session
        self.backend, self.journal = MemoryBackend(), {}
        self.settings = {"tutor": True, "automatic_throws": chance.random() < 0.5}
        self.finished = {}
        """By id, the record with which each game first ended here."""

    @property
    def game(self):
        return self.tab.game

    def send(self):
        pass  # Letters are fetched at random.

    async def load(self, saved=None):
        self.tab = await Tab.open(self.backend, self.journal, **self.settings)
        referee = self.tab.referee
        referee.watchers_of_all.append(self._changed)
        if saved:
            referee.open(saved)
        if self.session:
            referee.live_games[self.game.id], self.game.table = self.game, self
            referee.enter(Hear())

    def _changed(self, change):
        if change.finishes:
            self.finished.setdefault(change.game.id, change.after.record)

    async def act(self, others=()):
        """One random thing, which mostly takes the game on."""
        tab, chance = self.tab, self.chance
        tab.blunders, tab.worker_fails = chance.random() < 0.3, chance.random() < 0.05
        deeds = {"play": 60, "wait": 15, "undo": 4, "redo": 3, "menu": 3, "close": 5, "reload": 1}
        deeds |= {"letter": 40, "hide": 2} if others else {"correct": 1}
        (deed,) = chance.choices(list(deeds), list(deeds.values()))
        match deed:
            case "play":
                self.play()
            case "wait":
                tab.wait(chance.choice((0.5, 3, 20)))
            case "undo" | "redo" if not tab.dialog:
                getattr(tab.referee, deed)()
            case "menu" | "close":
                tab.show(tab.dialog or "menu" if deed == "menu" else None)
            case "reload":
                await self.reload()
            case "letter":
                self.hear(chance.choice(others))
            case "hide":
                tab.is_hidden = not tab.is_hidden
                tab.driver.follow()
            case "correct" if self.game.has_real_dice and not self.game.position.over:
                self.correct_the_last_throw()

    def play(self):
        tab, game, chance = self.tab, self.game, self.chance
        dialog = tab.dialog
        tab.show(None)
        if dialog == "tutor" and chance.random() < 0.2 and not game.is_live:
            tab.referee.enter(Rewind(tab.blunder.event))
        elif dialog == "tutor":
            tab.throw_anyway()
        elif dialog == "keypad" and game.awaits_person and awaits_dice(game.position):
            tab.referee.play(*self.real_dice(game.position))
        elif game.awaits_person and game.position.legal_moves():
            tab.driver.move(chance.choice(game.position.legal_moves()))
        elif game.awaits_person and chance.random() < 0.9:
            tab.driver.throw()
        tab.wait(chance.choice((0, 3)))

    def real_dice(self, position):
        seed = str(self.chance.random())
        if position.active is not None or position.table.is_solo:
            return seeded_throw(seed, position)
        events = [seeded_event(seed, position)]  # Another's turn, with one sheet kept.
        while awaits_dice(position := position.play(events[-1])):
            events.append(self.chance.choice(position.legal_platters() or position.legal_fields()))
        return events

    def correct_the_last_throw(self):
        self.tab.show(None)
        for entry in entries(self.game.record)[-1:]:
            dice = Lying.of(self.real_dice(entry.before))
            self.tab.referee.correct(correct(self.game.record, entry, dice).record)

    def hear(self, other):
        if self.session.receive(other.session.device, other.session.text):
            self.tab.referee.enter(Hear())

    async def reload(self):
        shown = self.game.id, self.game.shared.events, self.game.shared.undone
        await self.tab.referee.store.settled()
        await self.load()
        assert (self.game.id, self.game.shared.events, self.game.shared.undone) == shown

    async def assert_no_result_is_lost(self):
        store = self.tab.referee.store
        summaries = {summary.id: summary for summary in await store.summaries()}
        for game_id, record in self.finished.items():
            summary = summaries[game_id]
            people = [seat for seat in self.game.seats if self.game.is_person(seat)]
            totals = [record.position.sheets[seat].score().total for seat in people]
            assert summary.over
            assert [result.total for result in results_of(summary)] == totals


def assert_a_next_step(devices):
    """Left alone with no dialog open, the game ends or waits for a person who can act."""
    for _round_of_letters in range(MOST_IDLE_ROUNDS):
        for device in devices:
            device.tab.blunders = device.tab.worker_fails = False
            device.tab.show(None)
            device.tab.wait(60)
            for other in devices:
                if other is not device:
                    device.hear(other)
        games = [device.game for device in devices]
        if any(game.awaits_person for game in games) or all(game.position.over for game in games):
            return
    raise AssertionError("the game is stuck")


async def play_to_the_end(devices, chance):
    for step in range(MOST_STEPS):
        device = chance.choice(devices)
        await device.act([other for other in devices if other is not device])
        if step % 25 == 24:
            assert_a_next_step(devices)
        if all(each.game.position.over for each in devices):
            return
    raise AssertionError(f"no end after {MOST_STEPS} steps")


@pytest.mark.parametrize("way", AT_ONE_DEVICE)
@pytest.mark.parametrize("rules", EVERY_GAME, ids=GAMES)
@run
async def test_a_game_at_one_device_always_goes_on_and_keeps_its_results(rules, way, capsys):
    (players, meta), chance = AT_ONE_DEVICE[way], random.Random(f"{SEED} {rules.key} {way}")
    table = Table(4, 1, rules) if "own_sheet" in meta else Table(len(players) or 1, rules=rules)
    seed = None if meta.get("mode") == "real" else way
    device = Device(chance)
    await device.load(SavedGame(Record.new(players, seed, table), dict(meta)))
    for _ending in range(4):
        await play_to_the_end([device], chance)
        device.tab.show(None)
        for _step in range(chance.randint(1, 6)):
            device.tab.referee.undo()
        await device.reload()
        await device.assert_no_result_is_lost()
    assert device.finished
    assert capsys.readouterr().err == ""  # A watcher's failure would be logged there.


@pytest.mark.slow
@pytest.mark.parametrize("terms", [{"hints": True}, {"real_dice": True}], ids=["screen", "real"])
@pytest.mark.parametrize("rules", EVERY_GAME, ids=GAMES)
@run
async def test_a_game_on_several_devices_always_goes_on_and_ends_alike(rules, terms, capsys):
    chance = random.Random(f"{SEED} {rules.key} {terms}")
    devices = [Device(chance, each) for each in seated(None, "good", None, rules=rules, **terms)]
    for device in devices:
        write_down(device.session, saved := SavedGame(device.session.record))
        await device.load(saved)
    await play_to_the_end(devices, chance)
    assert_a_next_step(devices)  # Two may have made the computer's last moves, and must agree.
    for device in devices:
        await device.reload()
        await device.assert_no_result_is_lost()
        assert (device.game.record, len(device.finished)) == (devices[0].game.record, 1)
    assert capsys.readouterr().err == ""


class PadKeeper:
    """A careless player at a score pad, who now and then asks for a hint and plays on from it."""

    def __init__(self, chance):
        self.chance, self.backend, self.journal = chance, MemoryBackend(), {}
        self.hints = 0

    async def open(self, saved=None):
        """Given no pad, this is a reload: it brings back the one that was open."""
        if saved is None:
            await self.tab.referee.store.settled()
        self.tab = await Tab.open(self.backend, self.journal)
        referee = self.tab.referee
        if saved is None:
            saved = await referee.store.load_any(self.session.saved.id)
            assert saved.record == self.session.pad
        seat = await come_back(referee, saved)
        referee.save(saved)
        self.session = Session(saved, lambda: referee.save(saved), seat)
        self.places = [
            *keys.boxes(saved.record.rules),
            *sorted(scene.sheet_scene(self.session).targets),
        ]

    async def act(self):
        session, chance = self.session, self.chance
        deeds = {"touch": 50, "undo": 6, "decline": 4, "erase": 4, "turn": 5, "skip": 3, "next": 3}
        deeds |= {"reload": 1, "hint": 4, "answer": 200 if session.prompt else 0}
        match chance.choices(list(deeds), list(deeds.values()))[0]:
            case "touch":
                session.touch(chance.choice(self.places))
            case "answer" if isinstance(session.prompt, Numbers):
                session.type_digit(chance.randint(0, 9), None)
            case "answer":
                session.enter(*chance.choice(session.prompt.answers).entries)
            case "undo" if session.can_undo:
                entries = session.pad.entries
                session.undo()
                assert session.pad.entries == entries[:-1]
            case "decline":
                session.decline()
            case "erase":
                session.toggle_eraser()
            case "turn":
                session.look_at(chance.randrange(len(session.names)))
            case "skip" if session.sheet.owed:
                session.ask_to_skip()
            case "next" if session.next_entry not in {None, Finish()}:
                session.enter(session.next_entry)
            case "reload":
                await self.open()
            case "hint" if not session.pad.is_finished:
                await self.take_a_hint()
        assert scene.status(self.session)

    async def take_a_hint(self):
        session, referee, chance = self.session, self.tab.referee, self.chance
        session.cancel()
        draft = DecisionDraft(session.pad, session.seat)
        for die in draft.faces.dice:
            draft.faces.enter(die, chance.randint(1, 6))
        try:
            record = game_from(draft.pad, draft.decision())
        except (SheetError, NotationError):  # The form says why, and the pad stays open.
            return
        lay_out(referee, session, record)
        self.hints += 1
        if (moves := referee.game.position.legal_moves()) and chance.random() < 0.7:
            referee.play(chance.choice(moves))
        await self.open()


@pytest.mark.parametrize(
    "players",
    [(), pytest.param(("Ada", "Bo", "Cy"), marks=pytest.mark.slow)],
    ids=["solo", "three"],
)
@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
@run
async def test_a_pad_always_goes_on_and_keeps_its_result(rules, players, capsys):
    keeper = PadKeeper(random.Random(f"{SEED} {rules.key} {players}"))
    await keeper.open(SavedPad(Pad.new(players, rules)))
    await keeper.take_a_hint()
    for _step in range(PAD_STEPS):
        await keeper.act()
    for _round in range(keeper.session.pad.table.rounds + 1):
        if entry := keeper.session.next_entry:
            keeper.session.enter(entry)
    await keeper.open()
    pad, store = keeper.session.saved, keeper.tab.referee.store
    await leave(keeper.tab.referee, pad)
    [summary] = [each for each in await store.summaries() if each.is_pad]
    totals = [each.sheet.score().total for each in pad.record.sheets]
    assert [result.total for result in results_of(summary)] == totals
    assert any(totals)
    assert keeper.hints
    assert capsys.readouterr().err == ""
