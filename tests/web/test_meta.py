"""A game's meta: typed to read and write, and stored as the same JSON as ever."""

import json

import pytest

from outfox_web.meta import Computer, LiveSeat, Meta, Person, Remote


def test_keys_are_stored_in_their_released_form_beside_unknown_ones():
    meta = Meta.of({"from a later release": [1]})
    meta.computers = None, "good"
    meta.live = LiveSeat("topic", 0, allows_hints=True, is_my_turn=False)
    meta.played_on = 0
    meta.paused = False
    assert json.loads(json.dumps(meta)) == {
        "from a later release": [1],
        "computers": [None, "good"],
        "live": {"topic": "topic", "seat": 0, "allows_hints": True, "is_my_turn": False},
        "played_on": 0,
    }
    assert [meta.controller(seat) for seat in range(3)] == [Person(), Computer("good"), Remote()]


def test_a_misspelt_key_is_an_error():
    with pytest.raises(AttributeError):
        Meta(moed="daily")


@pytest.mark.parametrize("wrong", [1.5, True, [], [["full"]], ["genius"], {"0": "full"}])
def test_values_of_the_wrong_type_read_as_absent_and_are_kept(wrong):
    stored = dict.fromkeys(["mode", "computers", "played_on", "adviser_total"], wrong)
    meta = Meta.of(stored)
    assert (meta.mode, meta.controller(0)) == ("standard", Person())
    assert (meta.played_on, meta.adviser_total) == (None, None)
    assert meta == stored
