"""Keeps a score pad as a person does: by clicking. It counts the clicks."""

from driver import Driver
from playwright.sync_api import expect

from outfox_engine import Track
from outfox_engine.bits import members_of
from outfox_engine.games import FIRST_GAME
from outfox_engine.pad import Finish, Round, Spend, Token, Write, parse_pad
from outfox_engine.pad.entries import ANY_JOKER, takes_further_crosses
from outfox_engine.pad.sheet import box_for, marks_after, places_on
from outfox_web.page.model.board.keys import box_key


class PadDriver(Driver):
    def __init__(self, page):
        super().__init__(page, "#pad")
        self.touches = 0
        self._seat = 0

    @property
    def status(self):
        return self.page.locator("#pad-status")

    def touch(self, *selectors):
        for selector in selectors:
            self.touches += 1
            self.click(self.page.locator(selector).first)

    def mark(self, *keys):
        self.touch(*(f'#pad [data-key="{key}"]' for key in keys))

    def write(self, colour, *numbers):
        """The keypad is opened only if it is not open for this row already."""
        for number in numbers:
            key = f'.pad-prompt [data-colour="{colour}"][data-number="{number}"]'
            if not self.page.locator(key).count():
                self.touch(f'#pad [data-key="area-{colour}"] .box:not([data-marked])')
            self.touch(key)

    def write_choice(self, area, choice):
        """Like `write`, also for a row with two sides, of which the outermost box is touched."""
        key = f'.pad-prompt [data-colour="{area.key}"][data-number="{choice}"]'
        if not self.page.locator(key).count():
            is_left = box_for(area, 0, choice) < max(members_of(area.kind.free(0)))
            self.mark(box_key(area, area.kind.boxes[0 if is_left else -1]))
        self.touch(key)

    def answer(self, key):
        self.touch(f'[data-answer="{key}"]')

    def start(self, names=(), *, copying=False, rules=FIRST_GAME):
        self.go("home")
        self.touch("#home-table")
        self.page.locator("#start-game:enabled").wait_for()
        wanted = {"game": rules.key, "wish": "paper" if copying else "pad"}
        for name, value in (wanted | {"players": len(names) or 1}).items():
            radio = f'#at-the-table [name="{name}"][value="{value}"]'
            if not self.page.locator(radio).is_checked():
                self.touch(radio)
                self.page.locator("#start-game:enabled").wait_for()
        for number, name in enumerate(names, 1):
            self.page.locator(f"#name-{number}").fill(name)
        self.touch("#start-game")
        expect(self.status).to_be_visible()
        self._seat = 0

    def look_at(self, seat):
        if seat != self._seat:
            self._seat = seat
            self.touch(f"#pad .seat:nth-child({seat + 1})")

    def enter(self, entry):
        if isinstance(entry, Round | Finish):
            self.touch("#pad-next")
            return
        self.look_at(entry.seat)
        if isinstance(entry, Spend):
            self.mark(entry.track.key)
            if entry.track is Track.JOKER:
                self._answer_if_asked(f"joker-{entry.number or ANY_JOKER}")
        elif isinstance(entry, Write) and entry.area.kind.takes_numbers:
            self.write_choice(entry.area, entry.choice)
        else:
            self.mark(box_key(entry.area, entry.choice))
            if takes_further_crosses(entry.area):
                self._answer_if_asked("die" if entry.is_die else "bonus")

    def _answer_if_asked(self, key):
        if self.page.locator(f'[data-answer="{key}"]').count():
            self.answer(key)

    def copy(self, sheet, round_number):
        """Copy a paper sheet from top to bottom, and end the copy."""
        self.mark(f"round-{round_number}")
        for track in sheet.rules.tracks:
            spent = list(places_on(track, sheet.rules)[: sheet.earned[track]])
            for number in sheet.jokers if track is Track.JOKER else [0] * sheet.left(track):
                spent.remove(Token(track, number))
            for token in spent:
                self.enter(Spend(self._seat, track, number=token.number))
        for area in sheet.rules.areas:
            for choice in _choices_that_write(area, sheet.marks[area]):
                self.enter(Write(self._seat, area, choice))
        if self.page.locator("#pad-cancel").count():
            self.touch("#pad-cancel")

    def choose(self, group, value):
        self.touch(f'dialog[open] [name="{group}"][value="{value}"]')

    def show_dice(self, faces):
        """`faces` is six digits, in the order of the dice."""
        for die, face in enumerate(faces):
            self.touch(f'.pad-dice [data-die="{die}"][data-face="{face}"]')

    def move_dice(self, letters):
        self.touch(*(f"#place-{letter}" for letter in letters))

    def show_hint(self):
        """The rows of the hint, once it is settled. It must open without a further touch."""
        self.touch("#pad-show-hint")
        expect(self.page.locator("#hints")).to_be_visible()
        return Driver(self.page).hint()

    def stored_pad(self, holds=lambda pad: True):
        """The open pad as it is stored, once that passes this test."""
        pad_id = self.page.evaluate("sessionStorage.getItem('outfox-open_pad')")
        save = self._await_stored("games", pad_id, lambda save: holds(parse_pad(save["record"])))
        return parse_pad(save["record"])


def _choices_that_write(area, marks):
    """What is touched to copy an area. In a row of crosses, that is only the last."""
    kind = area.kind
    if kind.names_boxes:
        return [kind.parse_choice(word, None) for word in kind.format_marks(marks)]
    if not area.kind.takes_numbers:
        return members_of(kind.marked(marks))[-1:]

    def is_as_on_paper(choice):
        box, after = box_for(area, copied, choice), marks_after(area, copied, choice)
        is_as_counted = not (kind.counted(after) ^ kind.counted(marks)) >> box & 1
        return kind.entry(after, box) == kind.entry(marks, box) and is_as_counted

    copied, choices = 0, []
    while copied != marks:
        fitting = filter(is_as_on_paper, kind.bonus_choices(copied))
        choices.append(max(fitting, key=lambda choice: (-box_for(area, copied, choice), choice)))
        copied = marks_after(area, copied, choices[-1])
    return choices
