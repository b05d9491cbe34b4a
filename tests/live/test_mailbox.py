"""Letters, and how a device keeps them over reloads, in two tabs and with failing storage."""

from dataclasses import replace

from live_phones import ROLL, TABLE, PlainCipher, at_a_table, deliver, saved
from live_tables import play

from outfox_web.live.invitation import KIND
from outfox_web.live.letters import LONGEST_LETTER, Letter, pack_log
from outfox_web.live.log import FIRST_LINE
from outfox_web.live.mailbox import forget_table, stored_tables
from outfox_web.sharing.restoring import take_backup
from outfox_web.storage import Store


def sign(secret, kind, topic, time, content):
    signature = PlainCipher().sign(secret, kind, topic, time, content)
    return Letter(PlainCipher().identify(secret), time, content, signature)


def sealed(phone, packed):
    return sign(phone.secret, KIND, TABLE.topic, 1, PlainCipher().encrypt(TABLE.key, packed))


@at_a_table
async def test_a_reload_has_everyones_letters_and_their_times_rise(phone, ada, bo):
    earlier = ada.letters[ada.session.device]
    play(ada.session, ROLL)
    await saved(ada)
    reloaded = await phone.tab()
    assert (reloaded.session.record, phone.journal) == (ada.session.record, {})
    assert reloaded.letters.keys() == {ada.session.device, bo.session.device}
    assert reloaded.letters[ada.session.device].time > earlier.time


@at_a_table
async def test_a_throw_survives_a_tab_that_closes_before_it_is_stored(phone, ada, bo):
    play(ada.session, ROLL)
    ada.save()
    ada._writer.cancel()
    await deliver(await phone.tab(), bo)
    assert [str(event) for event in bo.session.record.events] == [ROLL]


@at_a_table
async def test_of_two_tabs_that_throw_at_once_only_one_is_ever_sent(phone, first, bo):
    second, sent = await phone.tab(), []
    for tab, roll in ((first, ROLL), (second, "roll y6 b6 g6 o6 p6 w6")):
        tab.on_letter = lambda tab=tab: sent.append(tab.letters[tab.session.device])
        play(tab.session, roll)
    await saved(first, second)
    assert len(sent) == 1
    assert first.session.record == second.session.record
    assert second.told == [
        "This device was behind the table and has caught up. Its last move does not count."
    ]
    play(second.session, "take o orange")
    await deliver(second, bo)
    assert (bo.session.record, bo.told) == (second.session.record, [])


@at_a_table
async def test_play_goes_on_when_the_storage_fails(phone, ada, bo):
    phone.backend.is_full = True
    play(ada.session, ROLL)
    await deliver(ada, bo)
    assert len(bo.session.record.events) == 1


@at_a_table
async def test_forged_misdirected_and_oversized_letters_change_nothing(phone, ada, bo):
    play(ada.session, ROLL)
    await saved(ada)
    letter, known = ada.letters[ada.session.device], dict(bo.letters)
    for bad in (
        letter._replace(signature="0" * 128),
        letter._replace(device=bo.session.device),
        sign(phone.secret, KIND, replace(TABLE, number=2).topic, letter.time, letter.content),
        sign(phone.secret, 30078, TABLE.topic, letter.time, letter.content),
        sealed(phone, "x" * (LONGEST_LETTER + 1)),
    ):
        bo.receive(bad)
    assert (bo.letters, bo.told, bo.session.record.events) == (known, [], ())


@at_a_table
async def test_a_players_flawed_letter_is_told_once(phone, ada, bo):
    for packed in ("garbled ,", pack_log(FIRST_LINE + " " * 10**7), pack_log("outfox 2\n")):
        letter = sealed(phone, packed)
        for _relay in range(2):
            bo.receive(letter)
    assert bo.told == [
        "A message from Ada’s device could not be read, and was ignored.",
        "A message from Ada’s device was too large, and was ignored.",
        "Ada has another version of Outfox. Both of you should update.",
    ]


@at_a_table
async def test_no_backup_holds_the_key_or_the_secret(phone, ada, bo):
    backup = repr(await take_backup(Store(phone.backend)))
    assert TABLE.key in repr(phone.backend.shelves)
    assert [each in backup for each in (TABLE.key, phone.secret)] == [False, False]
    await forget_table(phone.backend, TABLE.topic)
    assert await stored_tables(phone.backend) == {}


@at_a_table
async def test_a_move_that_another_player_has_played_on_from_cannot_be_rewritten(phone, ada, bo):
    play(ada.session, f"{ROLL}; take o orange; done")
    await deliver(ada, bo)
    play(bo.session, f"take g green; done; {ROLL}; take o orange")
    await deliver(bo, ada)
    record, rewritten = bo.session.record, ada.session.text.replace("take o", "take w")
    bo.receive(ada.sealer.seal(rewritten + "hinted\n" * 9, 1))
    assert (bo.session.record, bo.told) == (record, [])
