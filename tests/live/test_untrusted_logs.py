"""Whatever another device writes, the game changes only by legal moves of its own seat."""

import random

import pytest
from live_tables import device, play, play_until, seated, share

from outfox_web.live.log import FIRST_LINE, LONGEST_LOG, Flaw, FlawedLogError
from outfox_web.live.news import News, about_flaw
from outfox_web.live.session import MOST_ONLOOKERS

ROLL = "roll y1 b2 g3 o6 p4 w5"


def with_lines(writer, *lines, stage=None):
    return writer.text + "".join(
        f"{line}\n" for line in (f"at {stage or writer.stage.name}", *lines)
    )


def state(session):
    return session.play, session.stage.seats


@pytest.fixture
def table():
    table = seated(None)
    play(table[0], ROLL)
    share(*table)
    return table


@pytest.mark.parametrize(
    ("writer", "line"),
    [
        (0, "part 0 - take o green"),
        (0, "part 0 - done"),
        (0, "part 7 - pass"),
        (0, f"throw 0.0 {ROLL}"),
        (0, f"throw 0 {ROLL}"),
        (0, "withdraw"),
        (0, f"seat 0.0 1 {device('Ada')} Ada"),
        (0, "seat 0.0 4 good Fox"),
        (1, "part 0 - take o orange"),
    ],
)
def test_an_illegal_entry_changes_nothing_and_is_told(table, writer, line):
    reader, news = table[1 - writer], News(table[1 - writer])
    known = state(reader)
    reader.receive(table[writer].device, with_lines(table[writer], line))
    assert state(reader) == known
    (text,) = news
    assert f"{reader.record.players[writer]}’s device is against the rules" in text


def test_nobody_throws_for_another_person():
    ada, bo = seated(None)
    ada.receive(bo.device, with_lines(bo, f"throw 0.0 {ROLL}"))
    assert ada.record.events == ()


def test_strangers_change_nothing_and_only_a_few_are_remembered(table):
    ada, known = table[0], state(table[0])
    entries = f"at {ada.stage.name}\npart 0 - take o orange\nseat 0.0 1 good Fox\n"
    for number in range(3 * MOST_ONLOOKERS):
        ada.receive(device(str(number)), FIRST_LINE + entries)
    assert (state(ada), len(ada.logs)) == (known, 2 + MOST_ONLOOKERS)


@pytest.mark.parametrize(
    ("change", "flaw"),
    [
        (lambda text: text + "hinted\n" * LONGEST_LOG, Flaw.TOO_LARGE),
        (lambda text: text.replace("outfox 1", "outfox 2"), Flaw.OTHER_VERSION),
        (lambda text: text.replace("o6", "o1"), Flaw.REWRITTEN),
        (lambda text: text + "part 0 - take o orange\nnonsense\n", Flaw.GARBLED),
        (lambda text: text + "part 0 - take o orange", Flaw.GARBLED),
        (lambda text: text + f"part 0 - {ROLL}\n", Flaw.GARBLED),
        (lambda text: text + "part -1 - pass\n", Flaw.GARBLED),
        (lambda text: text + f"ask - 0 {'x' * 41}\n", Flaw.GARBLED),
        (lambda _text: "", Flaw.GARBLED),
    ],
)
def test_a_flawed_log_is_refused_whole_and_the_next_good_one_counts(table, change, flaw):
    ada, bo = table
    with pytest.raises(FlawedLogError) as refusal:
        bo.receive(ada.device, change(ada.text))
    assert (refusal.value.flaw, state(bo)) == (flaw, state(ada))
    assert flaw is Flaw.REWRITTEN or "Ada" in about_flaw(bo, ada.device, flaw)[0]
    play(ada, "take o orange")
    assert bo.receive(ada.device, ada.text)
    assert state(bo) == state(ada)


def test_a_repeated_or_stale_log_is_no_news(table):
    ada, bo = table
    stale = ada.text
    play(ada, "take o orange")
    share(*table)
    assert [bo.receive(ada.device, text) for text in (ada.text, stale)] == [False, False]
    assert state(bo) == state(ada)


def test_a_player_cannot_go_back_behind_their_own_later_moves(table):
    ada, bo = table
    early = ada.stage.name
    play_until(table, lambda position: position.round == 2)
    known = state(ada)
    ada.receive(bo.device, with_lines(bo, "seat 0.0 0 good Fox", stage=early))
    assert state(ada) == known


def test_a_finished_game_stays_as_it_is(table):
    ada, bo = table
    play_until(table, lambda position: position.over)
    known, platter = state(ada), bo.history.progress.parts[1].platter
    ada.receive(bo.device, with_lines(bo, f"part 1 {platter} ", "seat 0.0 0 good Fox"))
    assert state(ada) == known


def test_scrambled_entries_raise_nothing_but_the_refusal():
    rng = random.Random(0)
    table = seated(None, "good")
    play_until(table, lambda position: position.round == 2)
    ada, bo = table
    lines, words = ada.text.splitlines()[1:], ada.text.split()
    accepted = 0
    for _attempt in range(500):
        line = rng.choice(lines).split(" ")
        line[rng.randrange(len(line))] = rng.choice(words)
        stage = rng.choice(bo.history.stages).name
        try:
            accepted += bo.receive(
                ada.device, f"{bo.logs[ada.device].text}at {stage}\n{' '.join(line)}\n"
            )
        except FlawedLogError:
            continue
        list(News(bo))
    assert accepted > 50
