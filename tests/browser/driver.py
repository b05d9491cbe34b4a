"""Plays Outfox as a person does: by clicking."""

import json

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from outfox_engine import REROLL, parse_event, parse_record
from outfox_web.page.model.board.keys import box_key, die_key
from outfox_web.page.model.board.touch import move_keys

_READ_STORED = """async ([shelf, key]) => {
  if (Object.keys(localStorage).some((name) => name.startsWith("outfox-journal:"))) return null;
  const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
  const db = await done(indexedDB.open("outfox"));
  const read = (shelf, key) => done(db.transaction(shelf).objectStore(shelf).get(key));
  key ??= await read("state", "resume");
  const text = key && (await read(shelf, key));
  db.close();
  return text;
}"""
_FIND_FIRST = """([root, selectors]) => {
  const node = selectors.map((each) => document.querySelector(`${root} ${each}`)).find(Boolean);
  const { left, top, width, height } = node.getBoundingClientRect();
  const spot = [left + width / 2, top + height / 2];
  const still = !document.getAnimations().length;
  return [node.dataset.key, spot, still && node.contains(document.elementFromPoint(...spot))];
}"""
# The page drops a touch that follows another too soon. Tests click faster than any person, so the
# clicks get a clock of their own, which moves on by `secondsBetweenClicks` with each.
_UNHURRIED = """if (!Object.hasOwn(MouseEvent.prototype, "timeStamp")) {
  let now = performance.now();
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    get: () => (now += 1000 * (window.secondsBetweenClicks ?? 1)),
  });
}"""
_HISTORY_HAS_CAUGHT_UP = """() => {
  const screens = document.querySelectorAll("dialog[open], #home[hidden]").length;
  const leadsToPad = document.querySelector("#home[hidden] ~ * #back-to-pad");
  return leadsToPad || (history.state ?? 0) === screens;
}"""
_VIOLATIONS = """async () => {
  const screen = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const { violations } = await axe.run(screen, { resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""
_PLACES = "daily", "games", "open-dice", "progress", "settings", "train"
_STARTS = {"solo": "play/solo", "standard": "play/friends", "real": "table/real", "daily": "daily"}
_UNFINISHED = "[data-option]", "[data-lit]", "[data-joker]"
_HALF_MADE = '.die[aria-pressed="true"], [data-option]'


class Driver:
    """Drives the playing screen or, given its selector, another screen that holds a board."""

    def __init__(self, page, root="#play"):
        self.page = page
        self.root = page.locator(root)
        self._root_selector = root
        page.add_init_script(_UNHURRIED)
        page.evaluate(f"() => {{ {_UNHURRIED} }}")

    def part(self, key):
        return self.root.locator(f'[data-key="{key}"]')

    @property
    def status(self):
        return self.part("status")

    @property
    def phase(self):
        return self.page.get_attribute("#play:not([data-busy])", "data-phase")

    @property
    def event_count(self):
        return int(self.page.locator("#play").get_attribute("data-events"))

    def settle(self):
        """Wait until a person is to act, or the game is over."""
        self.page.locator("#play:not([data-busy])").wait_for(state="attached")

    def click(self, locator):
        """Click, even on a button that is greyed out and only says why."""
        locator.click(force=locator.get_attribute("aria-disabled") == "true")

    def touch_twice(self, locator, seconds=0.35):
        """A double touch, whose halves a busy machine cannot draw apart."""
        box = locator.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.mouse.click(x, y)
        self.page.evaluate(f"window.secondsBetweenClicks = {seconds}")
        self.page.mouse.click(x + 4, y)
        self.page.evaluate("delete window.secondsBetweenClicks")

    def _click_first(self, *selectors):
        """Click the first of these that exists, and return its key.

        A whole game takes hundreds of clicks, so this spares them Playwright's waiting.
        """
        key, spot, in_view = self.page.evaluate(_FIND_FIRST, [self._root_selector, selectors])
        if in_view:
            self.page.mouse.click(*spot)
        else:
            self.click(self.part(key))
        return key

    def wait_for_history(self):
        self.page.wait_for_function(_HISTORY_HAS_CAUGHT_UP)

    def go(self, address):
        """Open what has this address, as a link does: whatever lies over the board closes."""
        self.wait_for_history()
        self.page.evaluate("(address) => { location.hash = `open=${address}`; }", address)
        self.page.wait_for_function("() => !location.hash")

    def menu(self, key):
        """Choose an entry of the board's menu, or go to a place."""
        if key in _PLACES:
            self.go(key)
            return
        self.page.locator("#open-menu").click()
        self.click(self.page.locator(f"#menu-{key}"))

    def choose(self, **values):
        """Check these radio buttons of the topmost screen, by their names."""
        screen = self.page.locator("dialog[open]").last
        for name, value in values.items():
            screen.locator(f'[name="{name}"][value="{value}"]').check()

    def new_game(self, names=("",), computers=(), mode="standard", game=None):
        """`computers` has a level or None for each seat."""
        is_alone = mode == "standard" and len(names) == 1
        self.go(_STARTS["solo" if is_alone else mode])
        start = self.page.locator("#daily-play" if mode == "daily" else "#start-game:enabled")
        start.wait_for()
        if game:
            self.choose(game=game)
            start.wait_for()
        if not is_alone and mode != "daily":
            self.choose(**({"sheets": "all"} if mode == "real" else {"meeting": "here"}))
            self.choose(players=len(names))
            for seat, name in enumerate(names):
                self.page.locator(f"#name-{seat + 1}").fill(name)
                level = computers[seat] if computers else None
                self.page.locator(f"#level-{seat + 1}").select_option(level or "")
        self.click(start)

    def set_pace(self, pace="swift"):
        self.menu("settings")
        self.page.locator(f'#settings [name="pace"][value="{pace}"]').check()
        self.close()

    def close(self):
        """Close the topmost screen or dialog."""
        self.click(self.page.locator("dialog[open] [data-close]").last)

    def throw(self):
        """Throw or, with real dice, open the keypad unless it has opened by itself."""
        self.settle()
        if not self.page.locator("#keypad").count():
            self.click(self.part("primary"))

    def move(self, line, position=None):
        """Make the move of a record line, such as `take w yellow r1c1`.

        A sequel's move needs the `position` that it is made in. Its `ready` also throws.
        """
        self.settle()
        if position is not None:
            for key in move_keys(position, parse_event(line, position.rules)):
                self.click(self.part(key))
            return
        move = parse_event(line)
        if move.area is None:
            self.click(self.part("reroll" if move == REROLL else "primary"))
            if self.part("pass").count():
                self.click(self.part("pass"))
            return
        if move.die is not None:
            self.click(self.part(die_key(move.die)))
        if move.box is None:
            self.click(self.part(f"area-{move.area.name.lower()}").locator("[data-lit]"))
        else:
            self.click(self.part(box_key(move.area, move.box)))

    def step(self):
        """Throw, or make some legal move."""
        self.settle()
        self._click_first(*_UNFINISHED, "[data-usable]", "[data-key=primary]")
        while self.root.locator(_HALF_MADE).count():
            self._click_first(*_UNFINISHED)

    def play_until(self, done):
        while not done():
            self.step()

    def play_to_end(self):
        self.play_until(lambda: self.phase == "over")
        expect(self.page.locator("#result")).to_be_visible()

    def hint(self):
        """Open the hint, wait until it and any proof are settled, and return its rows."""
        self.settle()
        if not self.page.locator("#hints").is_visible():
            self.click(self.page.locator("#hint"))
        self.page.wait_for_selector("#hints[data-settled]:not(:has([aria-busy]))")
        return self.page.locator("#hints .hint-move")

    def stored(self, holds=lambda save: True):
        """The save of the game on the table, once it has the screen's moves and passes the test."""

        def has_caught_up(save):
            return len(parse_record(save["record"]).events) == self.event_count and holds(save)

        self.settle()
        return self._await_stored("games", None, has_caught_up)

    def wait_for_document(self, name, holds):
        """Wait until the stored document's content passes this test."""
        self._await_stored("documents", name, lambda document: holds(document["content"]))

    def _await_stored(self, shelf, key, holds):
        """Nothing is read while the journal has a save that is still on its way."""
        for _attempt in range(600):
            text = self.page.evaluate(_READ_STORED, [shelf, key])
            if text and holds(stored := json.loads(text)):
                return stored
            self.page.wait_for_timeout(50)
        raise AssertionError(f"What the screen shows was not stored in {shelf}: {text}")

    def record(self):
        return parse_record(self.stored()["record"])

    def assert_accessible(self):
        """All under a dialog is inert, so only the topmost is checked while there is one."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        assert self.page.evaluate(_VIOLATIONS) == []
