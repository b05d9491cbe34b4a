"""Every sentence that a reason can hold, each with a check by the engine and the forecast."""

import re
from collections import Counter
from functools import cached_property, reduce
from itertools import product

from outfox_engine import DONE, GAMES, REROLL, Action, Area, Phase, Position, Roll
from outfox_solver.adviser import NEAR_TIE, advise
from outfox_solver.coach.reasons import reason_for, why_better
from outfox_solver.forecast.forecaster import forecast_after
from outfox_solver.forecast.results import fox_prizes

COLUMN_WORTHS = Area.YELLOW.kind.column_points
GOING_ON = {Phase.CROSS, Phase.RETURN, Phase.EXTRAS}
_COLOUR = "(?i:{})".format("|".join(area.key for rules in GAMES.values() for area in rules.areas))
_PARTS = {
    "<n>": r"(−?\d+)",
    "<numbers>": r"([\d, or]+)",
    "<points>": r"(\d+) points?",
    "<other>": "(?:the runner-up|the (?:best|first|best weaker) move|the move played)",
    "<bonuses>": "(.+)",
    "<goal>": "(.+)",
    "<worths>": "(.+)",
    "<colour>": f"({_COLOUR})",
    "<where>": f"(from foxes|in {_COLOUR})",
    "<about>": "(about |)",
    "<way>": "(more|less|higher|lower)",
}
CLAIMS = {}


class Side:
    """One move, followed by the hints up to the next throw."""

    def __init__(self, position, advice, move):
        self.position, self.move, self.after = position, move, position.play(move)
        self.expected = dict(advice.options)[move]
        self.line = advice.line
        if move != advice.line[0]:
            self.line = (move, *(advise(self.after).line if self.after.phase in GOING_ON else ()))
        self.end = reduce(Position.play, self.line, position)
        self.sheet = self.end.sheets[position.mover]
        self.hand = () if DONE in self.line else self.end.hand
        self.target = position.target(move)
        self.extras = sum(each.action is Action.EXTRA for each in self.line[1:])

    @cached_property
    def forecast(self):
        return forecast_after(self.position, self.line)

    def earns(self, count=None):
        position, bonuses = self.position, Counter()
        for move in self.line[:count]:
            bonuses.update(s.prize.bonus for s in position.marks(move) if s.prize and not s.lost)
            position = position.play(move)
        return bonuses

    def earns_without_extras(self):
        later = [move.action is Action.EXTRA for move in self.line[1:]]
        return self.earns(1 + later.index(True) if any(later) else None)

    def has(self, area, box):
        return bool(self.sheet.marked(area) >> box & 1)

    def least_die(self, area):
        return min(value for value in range(1, 7) if self.sheet.boxes_for(area, value))

    def turns(self):
        table, now = self.position.table, (self.position.round, self.position.turn)
        return [t for t in product(range(1, table.rounds + 1), range(table.turns)) if t > now]

    def picks_again(self):
        active = (self.position.table.active_in(turn) for _round, turn in self.turns())
        return bool(self.hand) or self.position.mover in active


def claims_checked(position):
    advice = advise(position)
    best, *others = (Side(position, advice, option.move) for option in advice.options)
    least_gap = 1e-9 if advice.exact else NEAR_TIE
    rival = next((s for s in others if best.expected - s.expected >= least_gap), others[0])
    told = [(reason_for(position, advice, best.move), best, rival)]
    for side in {*others[:2], *others[-2:]}:
        told.append((reason_for(position, advice, side.move), side, best))
        told.append((why_better(position, advice, side.move), best, side))
    for text, mine, against in told:
        assert text.endswith(".")
        assert text.count(". ") <= 1, text
        for claim in re.split(r"\. |: ", text.removesuffix(".")):
            yield check(claim, mine, against)


def check(sentence, mine, rival):
    """Returns the pattern that the sentence has, after asserting that it is true."""
    rules = mine.position.rules
    # "It earns <bonuses>" also matches longer sentences, so the longest pattern comes first.
    for pattern, (regex, kinds, holds) in sorted(CLAIMS.items(), key=lambda each: -len(each[0])):
        if match := regex.fullmatch(sentence):
            values = [_value(*each, rules) for each in zip(kinds, match.groups(), strict=True)]
            assert holds(mine, rival, *values), f"{sentence}\n{mine.line} {rival.line}"
            return pattern
    raise AssertionError(f"Nothing checks this sentence: {sentence}")


def _value(kind, text, rules):
    match kind:
        case "<colour>":
            return _area(text, rules)
        case "<where>":
            return -1 if text == "from foxes" else _area(text, rules)
        case "<about>":
            return not text
        case "<way>":
            return 1 if text in {"more", "higher"} else -1
        case "<worths>":
            return [COLUMN_WORTHS.index(int(each)) for each in re.findall(r"\d+", text)]
        case "<goal>":
            return _goal(text, rules)
        case "<bonuses>":
            return Counter(dict(_bonus(each, rules) for each in re.split(", | and ", text)))
        case "<numbers>":
            return [int(each) for each in re.findall(r"\d+", text)]
    return int(text.replace("−", "-"))


def _area(text, rules):
    [area] = (area for area in rules.areas if area.key in text.lower())
    return area


def _goal(text, rules):
    """A fox, or an area and some of its boxes."""
    foxes, number = fox_prizes(rules), re.search(r"\d+|$", text)[0]
    if text.startswith("the fox for"):
        bonus, count = _bonus(text.removeprefix("the fox for "), rules)
        assert rules.tracks[bonus.track] == count
        return rules.track_prizes[bonus.track]
    area = _area(text, rules)
    if text.endswith("fox"):
        return next(fox for fox in foxes if fox.area is area)
    if "column" in text:
        return area, area.kind.columns[COLUMN_WORTHS.index(int(number))]
    return area, area.kind.boxes[: int(number) if number else None]


def _bonus(text, rules):
    count, what, colour = re.fullmatch(r"(?:an?|(\d)) (.+?)(?: in (\w+))?", text).groups()
    name = re.sub("e?s$", "", what.replace("dice", "die")) if count else what
    label = "black “?”" if "any colour" in name else f"{colour or ''} {name}".strip()
    [bonus] = (bonus for bonus in rules.bonuses if bonus.label == label)
    return bonus, int(count or 1)


def _leads_most(a, b, exact, points, way, part):
    leads = [way * (x - y) for x, y in zip(a.forecast.parts, b.forecast.parts, strict=True)]
    is_final = a.forecast.exact and b.forecast.exact
    is_the_way = way * (a.expected - b.expected) > 0
    return (
        is_the_way
        and exact == is_final
        and leads[part] == max(leads)
        and round(max(leads)) == points
    )


def _chance_of(goal, side):
    foxes = side.forecast.fox_chances(side.position.rules)
    return foxes[goal] if goal in foxes else side.forecast.chance_of(*goal)


def _gets(goal, side):
    if goal in fox_prizes(side.position.rules):
        return side.sheet.has_earned(goal)
    area, boxes = goal
    return all(side.has(area, box) for box in boxes)


def _chances(a, b, goal, mine, theirs):
    pairs = zip((a, b), (mine, theirs), strict=True)
    is_close = all(abs(100 * _chance_of(goal, s) - said) < 1 for s, said in pairs)
    return is_close and (mine - theirs) * (a.expected - b.expected) > 0


def _only_first_gets(a, b, goal):
    gets = [_gets(goal, side) for side in (a, b)]
    return gets == [True, False] and a.forecast.exact and b.forecast.exact


def _fox_worths(a, b, _exact, mine, theirs):
    worths = round(a.forecast.fox_worth), round(b.forecast.fox_worth)
    return worths == (mine, theirs) and (mine - theirs) * (a.expected - b.expected) > 0


def _trades(a, b, gain, here, loss, there):
    leads = [round(x - y) for x, y in zip(a.forecast.parts, b.forecast.parts, strict=True)]
    return _is_tie(a, b) and (leads[here], leads[there]) == (gain, -loss)


def _is_tie(a, b):
    return abs(a.expected - b.expected) < NEAR_TIE


def _only_earns(earned, rival, bonuses):
    return all(earned[each] == count and not rival.earns()[each] for each, count in bonuses.items())


def _in_plan(better, side, columns):
    chances = [better.forecast.chance_of(Area.YELLOW, each) for each in Area.YELLOW.kind.columns]
    assert columns == [column for column, chance in enumerate(chances) if chance >= 0.5]
    assert side.target[0] is Area.YELLOW
    return side.target[1] % 4 in columns


def ways(*totals):
    return sum(a + b in totals for a, b in product(range(1, 7), repeat=2))


def throws(before, area):
    """The positions after each way in which the area's die and the white one can fall."""
    dice = [die for die in (area.die, before.rules.wild) if die in before.hand]
    for values in product(range(1, 7), repeat=len(dice)):
        faces = dict.fromkeys(before.hand, 1) | dict(zip(dice, values, strict=True))
        yield before.play(Roll.of(faces))


def is_offered(before, bonuses, area, percent):
    """Asks the engine what can be earned after each throw."""
    offers, positions = Counter(), list(throws(before, area))
    for thrown in positions:
        moves = (move for move in thrown.legal_moves() if move.area is area)
        prizes = {step.prize for move in moves for step in thrown.marks(move)[1:] if not step.lost}
        offers.update(prize for prize in prizes & {*before.rules.prizes} if prize.bonus in bonuses)
    return percent in {round(100 * count / len(positions)) for count in offers.values()}


def _multiplies(side, area, factor):
    return side.target[0] is area and area.kind.factors[side.target[1]] == factor


# fmt: off
CHECKS = {
    "(?:Ends with )?<about><points> <way> <where> than <other>": _leads_most,
    "Gets <goal> in <n>% of games instead of <n>%": _chances,
    r"Gets <n>\.<n> foxes on average instead of <n>\.<n>":
        lambda a, b, *digits: "{}.{} {}.{}".format(*digits)
        == " ".join(f"{side.forecast.foxes(side.position.rules):.1f}" for side in (a, b)),
    "Gets <goal>": _only_first_gets,
    "Misses <goal>": lambda a, b, goal: _only_first_gets(b, a, goal),
    "Each fox scores <about><n> instead of <n>": _fox_worths,
    "With <colour> ending <way>, each fox scores <about><n> instead of <n>":
        lambda a, b, area, way, *worths: _fox_worths(a, b, *worths)
        and way * (a.forecast.areas[area] - b.forecast.areas[area]) >= 1,
    "Ends about <points> <way> than <other>":
        lambda a, b, n, way: round(way * (a.expected - b.expected)) == n > 0,
    "About as good as <other>": _is_tie,
    "About as good as <other>, with much the same plan": _is_tie,
    "About as good as <other>, with some <n> points more <where> and <n> fewer <where>": _trades,
    "Finishes on the same total as <other>":
        lambda a, b: a.sheet.score().total == b.sheet.score().total and not a.turns(),
    "Makes the same mark as <other>, with another die":
        lambda a, b: a.target == b.target and a.move.die is not b.move.die and _is_tie(a, b),
    "Leads to the same moves as <other>, in another order":
        lambda a, b: Counter(a.line) == Counter(b.line) and a.line != b.line,
    "It earns <bonuses>": lambda a, b, x: _only_earns(a.earns(1), b, x),
    "With the right (?:crosses|marks) to follow, it earns <bonuses>":
        lambda a, b, x: _only_earns(a.earns_without_extras(), b, x),
    "With an extra die to follow, it earns <bonuses>":
        lambda a, b, x: _only_earns(a.earns(), b, x) and a.extras == 1,
    "With extra dice to follow, it earns <bonuses>":
        lambda a, b, x: _only_earns(a.earns(), b, x) and a.extras > 1,
    "It passes up <bonuses> for now":
        lambda a, b, x: _only_earns(b.earns_without_extras(), a, x) and (a.turns() or a.hand),
    "It passes up <bonuses>": lambda a, b, x: _only_earns(b.earns_without_extras(), a, x),
    "The best plan has time for just the yellow columns? worth <worths>, and this box is part of "
    "it": lambda a, b, columns: _in_plan(a, a, columns),
    "The best plan has time for just the yellow columns? worth <worths>, and this box lies in "
    "another": lambda a, b, columns: not _in_plan(b, a, columns),
    "It crosses the blue <n>, which only <n> in 36 throws make":
        lambda a, b, n, count: a.target == (Area.BLUE, n) and ways(n) == count,
    "It leaves the blue <n> open, which only <n> in 36 throws make":
        lambda a, b, n, count: not a.has(Area.BLUE, n) and ways(n) == count,
    "It clears a green box that takes no die below <n>":
        lambda a, b, n: a.target[0] is Area.GREEN and Area.GREEN.kind.least[a.target[1]] == n,
    "Green still needs a die of at least <n>": lambda a, b, n: a.least_die(Area.GREEN) == n,
    "It keeps the <colour> ×<n> box for a higher die":
        lambda a, b, area, n: _multiplies(b, area, n) and not a.has(*b.target),
    "It puts a <n> in the <colour> ×<n> box":
        lambda a, b, n, area, factor: _multiplies(a, area, factor)
        and (a.move.joker or a.position.dice[a.move.die]) == n,
    "It leaves more room in <colour>, which takes any die from <n> up":
        lambda a, b, area, n: a.least_die(area) == n < b.least_die(area),
    "<colour> then needs more than <n>": lambda a, b, area, n: a.least_die(area) == n + 1,
    "It keeps <n> (?:die|dice) for another pick": lambda a, b, n: len(a.hand) == n and not b.hand,
    "It leaves no dice for another pick": lambda a, b: b.hand and not a.hand,
    "It keeps <n> (?:die|dice) for the next throw instead of <n>":
        lambda a, b, n, m: (len(a.hand), len(b.hand)) == (n, m),
    "It keeps the white die, which stands for any colour":
        lambda a, b: a.position.rules.wild in set(a.hand) - set(b.hand),
    "It gives up the white die, which stands for any colour":
        lambda a, b: a.position.rules.wild in set(b.hand) - set(a.hand),
    "It keeps the reroll for a later pick": lambda a, b: b.move == REROLL and a.picks_again(),
    "It spends a reroll that a later pick could use":
        lambda a, b: a.move == REROLL and b.picks_again(),
    "No die fits, so without a reroll this pick is lost":
        lambda a, b: not any(move.area is not None for move in a.position.legal_moves()),
    "It leaves a reroll unused, and no later pick can spend it":
        lambda a, b: a.sheet.rerolls and not a.picks_again(),
    "A new throw offers <bonuses> in <colour> with a chance of <n>%":
        lambda a, b, *facts: is_offered((a if a.move == REROLL else b).after, *facts),
    "It saves an extra die, with <n> more turns? to find a better use":
        lambda a, b, n: a.move == DONE and a.sheet.extras and len(a.turns()) == n,
    "It spends an extra die that could wait, with <n> turns? to come":
        lambda a, b, n: a.move.action is Action.EXTRA and len(a.turns()) == n,
    "This is the last turn, and an unused extra die scores nothing":
        lambda a, b: a.sheet.extras and not a.turns(),
}
# fmt: on


def add_claims(checks):
    for pattern, holds in checks.items():
        regex = re.compile(re.sub(r"<\w+>", lambda part: _PARTS[part[0]], pattern))
        kinds = [kind for kind in re.findall(r"<\w+>", pattern) if kind != "<other>"]
        CLAIMS[pattern] = regex, kinds, holds


add_claims(CHECKS)
