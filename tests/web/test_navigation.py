"""Open screens and the browser's history, with a browser that takes its time to move."""

import random

import pytest

from outfox_web.page.model.navigation import Navigation


class Tab:
    def __init__(self, depth=0):
        self.entries, self.index = list(range(depth + 1)), depth
        self.steps, self.screens = 0, 0
        self.navigation = Navigation(self, depth, self.close_down_to)
        self.show(0)

    def pushState(self, depth, _unused):  # noqa: N802
        assert not self.steps
        self.index += 1
        self.entries[self.index :] = [depth]

    def go(self, steps):
        assert not self.steps
        self.steps = steps

    def close_down_to(self, depth):
        self.screens = min(self.screens, depth)

    def show(self, screens):
        self.screens = screens
        self.navigation.follow(screens)

    def arrive(self):
        self.index, self.steps = self.index + self.steps, 0
        assert self.index >= 0, "the site was left"
        self.navigation.arrived(self.entries[self.index])
        self.show(self.screens)

    def settle(self):
        while self.steps:
            self.arrive()

    def press(self, steps):
        self.go(steps)
        self.settle()


def test_a_screen_that_opens_while_others_are_closing_stays_open():
    tab = Tab()
    tab.show(3)
    tab.show(0)
    tab.show(1)
    tab.settle()
    assert (tab.screens, tab.entries, tab.index) == (1, [0, 1], 1)


@pytest.mark.parametrize("reloaded_at", range(3))
def test_back_always_closes_one_screen_and_forward_none(reloaded_at):
    chance, tab = random.Random(reloaded_at), Tab(reloaded_at)
    for _step in range(500):
        for _change in range(chance.randrange(4)):
            tab.show(chance.randrange(4))
        screens = tab.screens
        tab.settle()
        if tab.index + 1 < len(tab.entries):
            tab.press(1)
        assert tab.screens == tab.index == screens
        if screens:
            tab.press(-1)
            assert tab.screens == tab.index == screens - 1
