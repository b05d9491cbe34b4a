from outfox_web.page.model.repeats import RepeatGuard, Touch


def admitted(*touches):
    guard = RepeatGuard()
    return [guard.admits(Touch(*touch)) for touch in touches]


def test_only_a_touch_that_is_both_soon_and_near_is_dropped():
    assert admitted((0, 100, 100), (0.35, 104, 98)) == [True, False]
    assert admitted((0, 100, 100), (0.1, 100, 150)) == [True, True]
    assert admitted((0, 100, 100), (0.6, 100, 100)) == [True, True]


def test_steady_tapping_gets_through():
    assert admitted(*((0.3 * n, 0, 0) for n in range(5))) == [True, False, True, False, True]


def test_quick_touches_count_within_a_group_but_not_on_what_replaces_it():
    keying = (0, 0, 0, "keypad"), (0.1, 0, 9, "keypad")
    assert admitted(*keying, (0.2, 0, 9), (0.3, 0, 9, "die")) == [True, True, False, False]
