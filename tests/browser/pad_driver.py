"""Keeps a score pad as a person does: by clicking. It counts the clicks."""

from driver import Driver
from playwright.sync_api import expect

from outfox_engine import Die
from outfox_engine.areas.grid import Grid
from outfox_engine.pad import Finish, Round, Spend, Write, parse_pad
from outfox_engine.pad.entries import takes_numbers
from outfox_web.page.board.keys import box_key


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

    def answer(self, key):
        self.touch(f'[data-answer="{key}"]')

    def start(self, names=(), *, copying=False):
        self.touch("#open-menu", "#menu-pad")
        if names:
            self.touch(f'#new-pad [name="sheets"][value="{len(names)}"]')
        for number, name in enumerate(names, 1):
            self.page.locator(f"#name-{number}").fill(name)
        self.touch("#copy-sheet" if copying else "#start-pad")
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
        elif isinstance(entry, Write) and takes_numbers(entry.area):
            self.write(entry.area.key, entry.choice)
        else:
            self.mark(box_key(entry.area, entry.choice))

    def copy(self, sheet, round_number):
        """Copy a paper sheet from top to bottom, and end the copy."""
        self.mark(f"round-{round_number}")
        for track in sheet.rules.tracks:
            self.mark(*[track.key] * sheet.spent[track])
        for area in sheet.rules.areas:
            boxes = [box for box in area.kind.boxes if sheet.marked(area) >> box & 1]
            if takes_numbers(area):
                factors = getattr(area.kind, "factors", [1] * len(boxes))
                written = area.kind.unpacked(sheet.marks[area])
                self.write(area.key, *(written[box] // factors[box] for box in boxes))
            else:
                touched = boxes if isinstance(area.kind, Grid) else boxes[-1:]
                self.mark(*(box_key(area, box) for box in touched))
        if self.page.locator("#pad-cancel").count():
            self.touch("#pad-cancel")

    def choose(self, group, value):
        self.touch(f'dialog[open] [name="{group}"][value="{value}"]')

    def show_dice(self, faces):
        """`faces` is six digits, in the order of the dice."""
        for die, face in zip(Die, faces, strict=True):
            self.touch(f'.pad-dice [data-die="{int(die)}"][data-face="{face}"]')

    def move_dice(self, letters):
        self.touch(*(f"#place-{letter}" for letter in letters))

    def show_hint(self):
        """The rows of the hint, once it is settled. It must open without a further touch."""
        self.touch("#pad-show-hint")
        expect(self.page.locator("#hints")).to_be_visible()
        return Driver(self.page).hint()

    def stored_pad(self, holds=lambda pad: True):
        """The open pad as it is stored, once that passes this test."""
        settings = self._await_stored(
            "documents", "settings", lambda s: s["content"].get("open_pad")
        )
        pad_id = settings["content"]["open_pad"]
        save = self._await_stored("games", pad_id, lambda save: holds(parse_pad(save["record"])))
        return parse_pad(save["record"])
