"""Every sentence that a reason can hold, each with a check that uses the engine alone."""

import re
from collections import Counter
from itertools import product
from typing import NamedTuple

from outfox_engine import (
    DONE,
    PASS,
    REROLL,
    Action,
    Area,
    Bonus,
    Die,
    Move,
    Phase,
    Position,
    Roll,
    layout,
)
from outfox_engine.words import bonus_name

_PARTS = {
    "<n>": r"(\d+)",
    "<points>": r"(\d+) points?",
    "<other>": "(?:the runner-up|the best alternative|(?:the best|the first|your|this) move)",
    "<bonuses>": "(.+)",
    "<colour>": "(?i:(yellow|blue|green|orange|purple))",
}
CLAIMS = {}


class Case(NamedTuple):
    position: Position
    mine: Move
    rival: Move
    follow_up: tuple[Move, ...] = ()

    def sheet(self, move):
        steps = self.position.marks(move)
        return steps[-1].sheet if steps else self.position.sheet

    def gain(self, move):
        return self.sheet(move).score().total - self.position.sheet.score().total

    def hand(self, move):
        return self.position.play(move).hand

    def sent(self, move):
        return len(self.position.play(move).platter) - len(self.position.platter)

    def earns(self, *moves):
        position, bonuses = self.position, Counter()
        for move in moves:
            bonuses.update(s.prize.bonus for s in position.marks(move) if s.prize and not s.lost)
            position = position.play(move)
        return bonuses

    @property
    def marks(self):
        return [move for move in self.position.legal_moves() if move.area is not None]

    @property
    def turns(self):
        """The (round, turn) of each turn to come."""
        table, now = self.position.table, (self.position.round, self.position.turn)
        return [t for t in product(range(1, table.rounds + 1), range(table.turns)) if t > now]

    def picks_after(self, move):
        table, position = self.position.table, self.position
        own = sum(table.active_in(turn) == position.mover for _round, turn in self.turns)
        return 3 * own + (3 - len(position.play(move).picks) if self.hand(move) else 0)

    def chance(self, area, wanted):
        """Throws the dice that matter in every way, and asks the engine what is then legal."""
        before = self.position.play(self.mine)
        dice = [die for die in (Die(area), Die.WHITE) if die in before.hand]
        hits = []
        for values in product(range(1, 7), repeat=len(dice)):
            faces = dict.fromkeys(before.hand, 1) | dict(zip(dice, values, strict=True))
            thrown = before.play(Roll.of(faces))
            hits.append(any(m.area is area and wanted(thrown, m) for m in thrown.legal_moves()))
        return round(100 * sum(hits) / len(hits))

    def chance_of(self, bonuses, area):
        def earns_it(position, move):
            prizes = [step.prize for step in position.marks(move)[1:] if not step.lost]
            return any(p.area is area and p.bonus in bonuses for p in prizes)

        return self.chance(area, earns_it)

    def finish(self, move):
        return _best_finish(self.position.play(move), self.position.mover)


def check(sentence, case):
    """Returns the pattern that the sentence has, after asserting that it is true."""
    for pattern, (regex, kinds, holds) in CLAIMS.items():
        if match := regex.fullmatch(sentence):
            values = [_value(*each) for each in zip(kinds, match.groups(), strict=True)]
            assert holds(case, *values), f"False: {sentence}\n{case}"
            return pattern
    raise AssertionError(f"Nothing checks this sentence: {sentence}")


def _value(kind, text):
    if kind == "<colour>":
        return Area[text.upper()]
    if kind != "<bonuses>":
        return int(text)
    named = {bonus_name(bonus): bonus for bonus in Bonus}
    named |= {name + end: bonus for name, bonus in named.items() for end in ("s", "es")}
    named["extra dice"] = Bonus.EXTRA_DIE
    parts = [re.fullmatch(r"(?:an?|(\d)) (.+)", each) for each in re.split(", | and ", text)]
    return Counter({named[part[2]]: int(part[1] or 1) for part in parts})


def _best_finish(position, seat):
    if position.over or position.mover != seat:
        return position.sheets[seat].score().total
    return max(_best_finish(position.after(move), seat) for move in position.legal_moves())


def _lacks(sheet, area, bonuses):
    prizes = (p for p in layout.PRIZES if p.area is area and p.bonus in bonuses)
    prize = next(prize for prize in prizes if not sheet.has_earned(prize))
    return sum(not sheet.marked(area) >> box & 1 for box in prize.boxes)


def _column_lacks(c, points):
    boxes = layout.YELLOW_COLUMNS[layout.YELLOW_POINTS.index(points)]
    assert c.mine.box in boxes
    return sum(not c.sheet(c.mine).yellow >> box & 1 for box in boxes)


def _is_weakest(c, area):
    areas = c.position.sheet.score().areas
    return all(areas[area] < areas[other] for other in Area if other is not area)


def _foxes_rise(c, area, count, old, new):
    before, after = c.position.sheet.score(), c.sheet(c.mine).score()
    figures = after.foxes, before.fox_worth, after.fox_worth
    return _is_weakest(c, area) and figures == (count, old, new) and new > old


def _pays_more(c, area, now, then):
    after, steps = c.sheet(c.mine), []
    after.mark(area, after.free_boxes(area)[0], 0, steps)
    points = [sheet.score().areas[area] for sheet in (c.position.sheet, after, steps[0].sheet)]
    return (points[1] - points[0], points[2] - points[1]) == (now, then) and then > now


def _beats_for_orange(c, value, percent):
    now = max(c.position.dice[move.die] for move in c.marks if move.area is Area.ORANGE)
    return now == value and percent == c.chance(Area.ORANGE, lambda p, m: p.dice[m.die] > value)


def _orange(c, move):
    """The factor of the orange box that the move fills, and what it writes there."""
    area, box = c.position.target(move)
    assert area is Area.ORANGE
    return layout.ORANGE_FACTORS[box], c.sheet(move).orange[box]


def _takes_purple_above(c, move):
    sheet = c.sheet(move)
    return min(value for value in range(1, 7) if sheet.boxes_for(Area.PURPLE, value)) - 1


def _stays_open(c, bonuses):
    prizes = [s.prize for s in c.position.marks(c.rival)[1:] if s.prize.bonus in bonuses]
    return c.turns and not c.sheet(c.mine).has_earned(prizes[0])


def _last_box(c, bonuses, area):
    prizes = [step.prize for move in c.marks for step in c.position.marks(move)[1:]]
    is_on_offer = any(prize.area is area and prize.bonus in bonuses for prize in prizes)
    return c.turns and _lacks(c.position.sheet, area, bonuses) == 1 and not is_on_offer


def _swaps(c):
    play = c.position.play
    return play(c.mine).play(c.rival) == play(c.rival).play(c.mine)


def _extras(c):
    return sum(move.action is Action.EXTRA for move in c.follow_up)


def _leads_to(c, bonuses):
    return c.earns(c.mine, *c.follow_up) == bonuses


def _nothing_above(c, points):
    return max(map(c.gain, c.marks)) == points and not any(map(c.earns, c.marks))


# fmt: off
_CHECKS = {
    "Earns <bonuses>.": lambda c, b: c.earns(c.mine) == b,
    "Sets off a chain that earns <bonuses>.": lambda c, b: c.earns(c.mine) == b and b.total() > 1,
    "With an extra die to follow, it leads to <bonuses>.":
        lambda c, b: _leads_to(c, b) and _extras(c) == 1,
    "With extra dice to follow, it leads to <bonuses>.":
        lambda c, b: _leads_to(c, b) and _extras(c) > 1,
    "With the right crosses to follow, it leads to <bonuses>.":
        lambda c, b: _leads_to(c, b) and not _extras(c),
    "Starts a run of <n> bonuses, <bonuses> among them.":
        lambda c, n, b: b <= (run := c.earns(c.mine, *c.follow_up)) and run.total() == n,
    "What <other> earns now, <bonuses>, stays open for later.": _stays_open,
    "<colour> then needs (?:just )?<n> more box(?:es)? to earn <bonuses>.":
        lambda c, area, n, b: _lacks(c.sheet(c.mine), area, b) == n,
    "This box lies on the diagonal, so it counts towards <bonuses>.":
        lambda c, b: c.mine.box in layout.YELLOW_DIAGONAL and b == Counter(
            p.bonus for p in layout.PRIZES if p.area is Area.YELLOW and c.mine.box in p.boxes),
    "Completes the yellow column worth <points>.": lambda c, p: _column_lacks(c, p) == 0,
    "The yellow column worth <points> then lacks (?:just )?<n> cross(?:es)?.":
        lambda c, p, n: _column_lacks(c, p) == n,
    "<colour> is your weakest colour, so your fox rises from <n> to <n>.":
        lambda c, area, old, new: _foxes_rise(c, area, 1, old, new),
    "<colour> is your weakest colour, so your <n> foxes rise from <n> to <n> each.": _foxes_rise,
    "<colour> is your weakest colour, so for now a fox scores <n>.":
        lambda c, a, n: _is_weakest(c, a) and c.position.sheet.score().fox_worth == n
        and c.sheet(c.mine).filled(a) > c.position.sheet.filled(a),
    "Scores <points> at once.": lambda c, p: c.gain(c.mine) == p,
    "Scores <points> at once, where <other> scores <n>.":
        lambda c, p, n: c.gain(c.mine) == p > n == c.gain(c.rival),
    "Scores nothing yet: yellow pays only for full columns.":
        lambda c: c.mine.area is Area.YELLOW and not c.gain(c.mine),
    "<colour> pays more with every cross: <n> for this one, <n> for the next.": _pays_more,
    "Blue <n> is hard to get: two dice make it only <n> in 36 times.":
        lambda c, total, ways: c.position.target(c.mine) == (Area.BLUE, total)
        and ways == sum(a + b == total for a, b in product(range(1, 7), repeat=2)),
    "Clears a hard green box, which takes no die below <n>.":
        lambda c, n: c.mine.area is Area.GREEN and c.position.sheet.boxes_for(Area.GREEN, n)
        and not c.position.sheet.boxes_for(Area.GREEN, n - 1),
    "Makes good use of the orange ×<n> box: <points>.":
        lambda c, f, p: _orange(c, c.mine) == (f, p),
    "Saves the orange ×<n> box for a higher die; <other> puts a <n> there.":
        lambda c, f, value: _orange(c, c.rival) == (f, f * value)
        and c.sheet(c.mine).orange == c.position.sheet.orange,
    "After this 6, any purple die fits.":
        lambda c: c.mine.area is Area.PURPLE and _takes_purple_above(c, c.mine) == 0,
    "Leaves purple more room: <other> makes it need more than <n>.":
        lambda c, n: _takes_purple_above(c, c.mine) < n == _takes_purple_above(c, c.rival),
    "Keeps <n> (?:die|dice) for another pick, where <other> leaves none to throw.":
        lambda c, n: len(c.hand(c.mine)) == n and not c.hand(c.rival),
    "Keeps <n> dice for the next throw, where <other> keeps <n>.":
        lambda c, n, m: len(c.hand(c.mine)) == n > m == len(c.hand(c.rival)),
    "The white die stays in hand, and it stands for any colour.":
        lambda c: Die.WHITE in c.hand(c.mine) and Die.WHITE not in c.hand(c.rival),
    "Sends no die to the platter.": lambda c: c.sent(c.mine) == 0,
    "The next throw is then sure to offer <bonuses> in <colour>.":
        lambda c, b, area: c.chance_of(b, area) == 100,
    "The chance that the next throw offers <bonuses> in <colour> is then <n>%.":
        lambda c, b, area, n: c.chance_of(b, area) == n,
    "The chance that a new throw offers <bonuses> in <colour> is <n>%.":
        lambda c, b, area, n: c.mine == REROLL and c.chance_of(b, area) == n,
    "The chance that a new throw beats the <n> for orange is <n>%.": _beats_for_orange,
    "No die fits in <colour> now, but one does in <n>% of new throws.":
        lambda c, a, n: all(m.area is not a for m in c.marks) and c.chance(a, lambda *_: True) == n,
    "No die fits, so without a reroll this pick is lost.": lambda c: not c.marks,
    "No die here earns a bonus or more than <points>.": _nothing_above,
    "Throws all <n> dice again, where <other> sends <n> (?:die|dice) to the platter.":
        lambda c, n, m: len(c.hand(c.mine)) == n and c.sent(c.rival) == m,
    "This is your last pick with a throw, so a saved reroll is wasted.":
        lambda c: c.picks_after(REROLL) == 1,
    "You have <n> rerolls? for at most <n> picks, and (?:it|unused ones) scores? nothing.*":
        lambda c, n, m: c.position.sheet.rerolls == n and c.picks_after(REROLL) == m,
    "Saves the reroll for a worse throw, with (?:up to )?<n> picks? to come.":
        lambda c, n: c.rival == REROLL and c.picks_after(c.mine) == n,
    "Saves the extra die, with <n> more turns? to find a better use.":
        lambda c, n: c.mine == DONE and c.position.sheet.extras and len(c.turns) == n,
    "Spent now, it earns no bonus and at most <points>.": _nothing_above,
    "A later die may fill the last box for <bonuses> in <colour>; none does now.": _last_box,
    "This is the last turn, and an unused extra die scores nothing.": lambda c: not c.turns,
    "You hold <n> extra dice with only <n> more turns? to spend them.":
        lambda c, n, m: c.position.sheet.extras == n and len(c.turns) == m,
    r"Leaves the white die free for the next \+1.":
        lambda c: any(m.die is Die.WHITE for m in c.follow_up) and c.mine.die is not Die.WHITE,
    "Unlike passing, it fills a box.": lambda c: c.rival == PASS and c.mine.area is not None,
    "Trades this throw for a fresh one.": lambda c: c.mine == REROLL,
    "Ends the turn without spending an extra die.": lambda c: c.mine == DONE,
    "Leaves the sheet as it is.": lambda c: c.mine == PASS,
    "The order is free: <other> can follow it.": _swaps,
    "Makes the same mark with another die.":
        lambda c: c.sheet(c.mine) == c.sheet(c.rival) and c.mine.die is not c.rival.die,
    "It can finish <points> higher than <other> can.":
        lambda c, p: c.finish(c.mine) - c.finish(c.rival) == p,
    "But its best finish is <points> lower.":
        lambda c, p: c.finish(c.rival) - c.finish(c.mine) == p,
    "It can finish just as high.": lambda c: c.finish(c.mine) == c.finish(c.rival),
    "But the best move earns <bonuses> now.":
        lambda c, b: b <= c.earns(c.rival) and not b & c.earns(c.mine),
    "But it leaves no dice for another pick.": lambda c: c.hand(c.rival) and not c.hand(c.mine),
    "But it sends <n> more (?:die|dice) to the platter.":
        lambda c, n: c.sent(c.mine) - c.sent(c.rival) == n,
    "But it gives up the white die.":
        lambda c: Die.WHITE in c.hand(c.rival) and Die.WHITE not in c.hand(c.mine),
    "But it fills the orange ×<n> box with a <n>.":
        lambda c, f, value: _orange(c, c.mine) == (f, f * value),
    "But it costs a reroll.": lambda c: c.mine == REROLL,
    "But the extra die is then gone.":
        lambda c: c.position.phase is Phase.EXTRAS and c.mine.action is Action.EXTRA,
    "But purple then needs more than <n>.": lambda c, n: _takes_purple_above(c, c.mine) == n,
    "But it scores <points> less for now.": lambda c, p: c.gain(c.rival) - c.gain(c.mine) == p,
}
# fmt: on

for _pattern, _holds in _CHECKS.items():
    _regex = re.compile(re.sub(r"<\w+>", lambda part: _PARTS[part[0]], _pattern))
    _kinds = [kind for kind in re.findall(r"<\w+>", _pattern) if kind != "<other>"]
    CLAIMS[_pattern] = _regex, _kinds, _holds
