"""Every sentence that a reason can hold, each with a check by the engine and the forecast."""

import re
from collections import Counter
from functools import cached_property, reduce
from itertools import product
from typing import NamedTuple

from reason_languages import fault_of_translation, in_german

from outfox_engine import DONE, GAMES, REROLL, Action, Area, Phase, Position, Roll
from outfox_solver.adviser import NEAR_TIE, whole_line
from outfox_solver.aims.advice import advise_for
from outfox_solver.aims.aim import POINTS
from outfox_solver.coach.grades import CHANCE_PER_POINT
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
    "<way>": "(more|less|higher|lower|better)",
    "<name>": "([A-D])",
    "<die>": r"(\w+)",
}
CLAIMS = {}


class Side:
    """One move, followed by the hints up to the next throw."""

    def __init__(self, position, advice, move):
        self.position, self.move, self.after = position, move, position.after(move)
        [self._option] = [option] = [option for option in advice.options if option.move == move]
        self.expected, self.chance, self.standings = option[1:4]
        self.is_exact = advice.exact
        self.target = position.target(move)

    @cached_property
    def line(self):
        return whole_line(self.position, self._option)

    @cached_property
    def end(self):
        return reduce(Position.after, self.line, self.position)

    @property
    def sheet(self):
        return self.end.sheets[self.position.mover]

    @property
    def hand(self):
        return () if DONE in self.line else self.end.hand

    @property
    def extras(self):
        return sum(each.action is Action.EXTRA for each in self.line[1:])

    @cached_property
    def forecast(self):
        return forecast_after(self.position, self.line, self.expected)

    def earns(self, count=None):
        position, bonuses = self.position, Counter()
        for move in self.line[:count]:
            bonuses.update(s.prize.bonus for s in position.marks(move) if s.prize and not s.lost)
            position = position.after(move)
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

    def has_future(self):
        return bool(self.hand or self.turns())

    def picks_again(self):
        active = (self.position.table.active_in(turn) for _round, turn in self.turns())
        return bool(self.hand) or self.position.mover in active


class UntrueError(AssertionError):
    def __init__(self, kind, details):
        super().__init__(f"{kind}\n{details}")
        self.kind = kind


class Told(NamedTuple):
    """A reason for the move `mine`, which compares it with `rival`."""

    text: str
    german: str
    mine: Side
    rival: Side
    rival_name: str


def reasons_told(record, advice, played):
    """The hint's reasons for its first three moves and for `played`, and the review's too."""
    position, names = record.position, record.players
    best, *others = [Side(position, advice, option.move) for option in advice.options]

    def told(tell, move, mine, rival, rival_name):
        with in_german():
            german = tell(position, advice, move, names)
        return Told(tell(position, advice, move, names), german, mine, rival, rival_name)

    rival = next((side for side in others if not _is_tie(best, side)), others[0])
    name = "the runner-up" if rival is others[0] else "the best weaker move"
    yield told(reason_for, best.move, best, rival, name)
    for side in others:
        if side in others[:2] or side.move in played:
            name = "the first move" if _is_tie(best, side) else "the best move"
            yield told(reason_for, side.move, side, best, name)
        if side.move in played:
            yield told(why_better, side.move, best, side, "the move played")


def claims_checked(record, aim=POINTS):
    """The patterns of all that the hint says here, and the review of the two worst moves."""
    advice = advise_for(record, aim)
    worst = [option.move for option in advice.options[-2:]]
    return [claim for told in reasons_told(record, advice, worst) for claim in claims_in(told)]


def claims_in(told):
    """The pattern of each claim in the reason. Raises `UntrueError` unless all of them hold."""
    text = told.text
    if not text.endswith(".") or text.count(". ") > 1:
        raise UntrueError("One or two whole sentences", text)
    if set(re.findall(_PARTS["<other>"], text)) - {told.rival_name}:
        raise UntrueError("The name of the other move", text)
    if fault := fault_of_translation(text, told.german):
        raise UntrueError(fault, f"{text}\n{told.german}")
    claims = re.split(r"\. |: ", text.removesuffix("."))
    return [check(claim, told.mine, told.rival) for claim in claims]


def check(sentence, mine, rival):
    """The pattern that the sentence has. Raises `UntrueError` unless it is true."""
    rules = mine.position.rules
    # "It earns <bonuses>" also matches longer sentences, so the longest pattern comes first.
    for pattern in sorted(CLAIMS, key=len, reverse=True):
        regex, kinds, holds = CLAIMS[pattern]
        if match := regex.fullmatch(sentence):
            values = [_value(*each, rules) for each in zip(kinds, match.groups(), strict=True)]
            if not holds(mine, rival, *values):
                lines = (" / ".join(map(str, side.line)) for side in (mine, rival))
                raise UntrueError(pattern, "{}\n{} against {}".format(sentence, *lines))
            return pattern
    raise UntrueError("A sentence that nothing checks", sentence)


def _value(kind, text, rules):
    match kind:
        case "<colour>":
            return _area(text, rules)
        case "<where>":
            return -1 if text == "from foxes" else _area(text, rules)
        case "<about>":
            return not text
        case "<way>":
            return 1 if text in {"more", "higher", "better"} else -1
        case "<name>":
            return "ABCD".index(text)
        case "<die>":
            return next(die for die in rules.dice if die.word == text)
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
    is_the_way = (mine - theirs) * (a.expected - b.expected) > 0
    return is_close and is_the_way and _goal_explains(a, b, goal, abs(mine - theirs) / 100)


def leading_part(a, b):
    """The index of the part in which the better move leads most, and by how much."""
    way = 1 if a.expected > b.expected else -1
    leads = [way * (x - y) for x, y in zip(a.forecast.parts, b.forecast.parts, strict=True)]
    return leads.index(max(leads)), max(leads)


def _explains_foxes(a, b, points):
    """A player who multiplies out the cause should arrive at half of the lead or more."""
    part, lead = leading_part(a, b)
    return part == len(a.position.rules.areas) and points >= lead / 2


def _more_foxes_explain(a, b, count):
    return _explains_foxes(a, b, count * max(side.forecast.fox_worth for side in (a, b)))


def _goal_explains(a, b, goal, gain):
    rules = a.position.rules
    if goal in fox_prizes(rules):
        net = abs(a.forecast.foxes(rules) - b.forecast.foxes(rules))
        return _more_foxes_explain(a, b, min(gain + 0.01, net))
    (area, boxes), (part, lead) = goal, leading_part(a, b)
    if area is Area.YELLOW and gain * COLUMN_WORTHS[boxes[0] % 4] < lead / 2:
        return False
    return part == area


def _fox_counts(a, b, *digits):
    counts = [side.forecast.foxes(side.position.rules) for side in (a, b)]
    is_so = "{}.{} {}.{}".format(*digits) == "{:.1f} {:.1f}".format(*counts)
    gain = (counts[0] - counts[1]) * (1 if a.expected > b.expected else -1)
    return is_so and digits[:2] != digits[2:] and _more_foxes_explain(a, b, gain)


def _only_first_gets(a, b, goal):
    gets = [_gets(goal, side) for side in (a, b)]
    is_final = a.forecast.exact and b.forecast.exact
    return gets == [True, False] and is_final and _goal_explains(a, b, goal, 1)


def _fox_worths(a, b, _exact, mine, theirs):
    worths = round(a.forecast.fox_worth), round(b.forecast.fox_worth)
    is_so = worths == (mine, theirs) and (mine - theirs) * (a.expected - b.expected) > 0
    foxes = max(side.forecast.foxes(side.position.rules) for side in (a, b))
    return is_so and _explains_foxes(a, b, abs(mine - theirs) * foxes)


def _finishes(a, b):
    """The totals on the sheets, if no throw remains after either line."""
    is_final = not any(side.hand or side.turns() or side.move == REROLL for side in (a, b))
    return [side.sheet.score().total for side in (a, b)] if is_final else None


def _ends_apart(a, b, points, way):
    mine, theirs = _finishes(a, b) or (a.expected, b.expected)
    return round(way * (mine - theirs)) == points > 0


def _is_as_good(a, b):
    mine, theirs = _finishes(a, b) or (0, 0)
    return _is_tie(a, b) and abs(mine - theirs) <= NEAR_TIE


def _has_chance(a, b, way, points=0, points_way=0):
    gap = a.expected - b.expected
    in_points = round(points_way * gap) == points > 0 if points else abs(gap) < NEAR_TIE
    return way * (a.chance - b.chance) > 0 and points_way != way and in_points


def _leaves(a, b, seat, points, way):
    gap = a.standings[seat].expected - b.standings[seat].expected
    return (
        seat != a.position.mover and round(way * gap) == points and way * (a.chance - b.chance) < 0
    )


def _bonuses_left(side, seat, die=None):
    """What the seat earns with a die that the move leaves on the platter, as the dice lie now."""
    offer = side.position.offered_to(seat, side.after)
    dice = {each for each in side.after.platter if each not in side.hand and die in (None, each)}
    moves = (move for move in offer.legal_moves() if move.die in dice and not move.joker)
    known = (m for m in moves if not (m.area.kind.adds_wild and _has_summand(side, m.area)))
    return {step.prize.bonus for m in known for step in offer.marks(m) if step.prize}


def _has_summand(side, area):
    return {area.die, side.position.rules.wild} & {*side.hand}


def _gives(a, b, seat, die, value, bonuses):
    [bonus] = bonuses
    is_new = die not in b.after.platter and bonus not in _bonuses_left(b, seat)
    return a.position.dice[die] == value and bonus in _bonuses_left(a, seat, die) and is_new


def _trades(a, b, gain, here, loss, there):
    leads = [round(x - y) for x, y in zip(a.forecast.parts, b.forecast.parts, strict=True)]
    return _is_as_good(a, b) and (leads[here], leads[there]) == (gain, -loss)


def _is_tie(a, b):
    chance = abs((a.chance or 0) - (b.chance or 0))
    gap = max(abs(a.expected - b.expected), chance / CHANCE_PER_POINT)
    return gap == 0 if a.is_exact else gap < NEAR_TIE


def _only_earns(earned, rival, bonuses):
    return all(earned[each] == count and not rival.earns()[each] for each, count in bonuses.items())


def _in_plan(better, side, columns):
    """Whether the move's box lies in the plan's columns. None if the plan wants it elsewhere."""
    chances = [better.forecast.chance_of(Area.YELLOW, each) for each in Area.YELLOW.kind.columns]
    if columns != [column for column, chance in enumerate(chances) if chance >= 0.5]:
        return None
    if not side.target or side.target[0] is not Area.YELLOW:
        return None
    box = side.target[1]
    is_wanted = better.has(Area.YELLOW, box) or better.forecast.box_chances(Area.YELLOW)[box] >= 0.5
    return True if box % 4 in columns else None if is_wanted else False


def _keeps_to_plan(better, worse, columns):
    """The worse move crosses a box that the plan leaves empty, and the better one does not."""
    is_elsewhere = better.move.area is not Area.YELLOW
    return _in_plan(better, worse, columns) is False and (
        is_elsewhere or _in_plan(better, better, columns)
    )


def ways(*totals):
    return sum(a + b in totals for a, b in product(range(1, 7), repeat=2))


def throws(before, area):
    """The positions after each way in which the area's die and the white one can fall."""
    dice = [die for die in (area.die, before.rules.wild) if die in before.hand]
    for values in product(range(1, 7), repeat=len(dice)):
        faces = dict.fromkeys(before.hand, 1) | dict(zip(dice, values, strict=True))
        yield before.play(Roll.of(faces))


def offered(before, bonuses, area):
    """By prize, the percentage of throws after which the engine says that it can be earned."""
    offers, positions = Counter(), list(throws(before, area))
    for thrown in positions:
        moves = (move for move in thrown.legal_moves() if move.area is area)
        prizes = {step.prize for move in moves for step in thrown.marks(move)[1:] if not step.lost}
        offers.update(prize for prize in prizes & {*before.rules.prizes} if prize.bonus in bonuses)
    return {prize: 100 * count / len(positions) for prize, count in offers.items()}


def _reroll_offers(a, b, percent, area, bonuses):
    reroll, rival = (a, b) if a.move == REROLL else (b, a)
    chances = offered(reroll.after, bonuses, area)
    prizes = (prize for prize in chances if abs(chances[prize] - percent) <= 0.5)
    return any(not rival.sheet.has_earned(prize) for prize in prizes)


def _multiplies(side, area, factor):
    return side.target[0] is area and area.kind.factors[side.target[1]] == factor


def _spends_multiplier(a, b, area, factor):
    is_low = (a.move.joker or a.position.dice[a.move.die]) <= 2
    return _multiplies(a, area, factor) and is_low and not b.has(*a.target) and b.has_future()


def _crosses_rare_sum(a, b, total, count):
    is_only_here = a.target == (Area.BLUE, total) and not b.has(Area.BLUE, total)
    return is_only_here and ways(total) == count and a.has_future()


def _clears_green(a, b, least):
    area, box = a.target
    return area is Area.GREEN and area.kind.least[box] == least and not b.has(area, box)


# fmt: off
CHECKS = {
    "(?:Ends with )?<about><points> <way> <where> than <other>": _leads_most,
    "Gets <goal> in <n>% of games instead of <n>%": _chances,
    r"Gets <n>\.<n> foxes on average instead of <n>\.<n>": _fox_counts,
    "Gets <goal>": _only_first_gets,
    "Misses <goal>": lambda a, b, goal: _only_first_gets(b, a, goal),
    "Each fox scores <about><n> instead of <n>": _fox_worths,
    "With <colour> ending <way>, each fox scores <about><n> instead of <n>":
        lambda a, b, area, way, *worths: _fox_worths(a, b, *worths)
        and way * (a.forecast.areas[area] - b.forecast.areas[area]) >= 1,
    "Ends about <points> <way> than <other>": _ends_apart,
    "About as good as <other>": _is_as_good,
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
    "it": lambda a, b, columns: _in_plan(a, a, columns) and _keeps_to_plan(a, b, columns),
    "The best plan has time for just the yellow columns? worth <worths>, and this box lies in "
    "another": lambda a, b, columns: _keeps_to_plan(b, a, columns),
    "It crosses the blue <n>, which only <n> in 36 throws make": _crosses_rare_sum,
    "It leaves the blue <n> open, which only <n> in 36 throws make":
        lambda a, b, *facts: _crosses_rare_sum(b, a, *facts),
    "It clears a green box that takes no die below <n>": _clears_green,
    "Green still needs a die of at least <n>":
        lambda a, b, n: a.least_die(Area.GREEN) == n > b.least_die(Area.GREEN),
    "It keeps the <colour> ×<n> box for a higher die":
        lambda a, b, *facts: _spends_multiplier(b, a, *facts),
    "It puts a <n> in the <colour> ×<n> box":
        lambda a, b, n, area, factor: _spends_multiplier(a, b, area, factor)
        and (a.move.joker or a.position.dice[a.move.die]) == n,
    "It leaves more room in <colour>, which takes any die from <n> up":
        lambda a, b, area, n: a.least_die(area) == n < b.least_die(area),
    "<colour> then needs more than <n>":
        lambda a, b, area, n: a.least_die(area) == n + 1 > b.least_die(area) and b.has_future(),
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
        lambda a, b: REROLL in (a.move, b.move)
        and not any(move.area is not None for move in a.position.legal_moves()),
    "It leaves a reroll unused, and no later pick can spend it":
        lambda a, b: b.move == REROLL and a.sheet.rerolls and not a.picks_again(),
    "In <n>% of new throws, a die fits <colour> and earns <bonuses>": _reroll_offers,
    "It saves an extra die, with <n> more turns? to find a better use":
        lambda a, b, n: a.move == DONE and b.move.action is Action.EXTRA and len(a.turns()) == n,
    "It spends an extra die that could wait, with <n> turns? to come":
        lambda a, b, n: a.move.action is Action.EXTRA and b.move == DONE and len(a.turns()) == n,
    "This is the last turn, and an unused extra die scores nothing":
        lambda a, b: a.sheet.extras and b.move.action is Action.EXTRA and not a.turns(),
}
CHECKS_FOR_AIMS = {
    "Has a <way> chance than <other>, with about the same points": _has_chance,
    "Has a <way> chance than <other>, although it averages <points> <way>": _has_chance,
    "Leaves <name> about <points> <way> than <other>": _leaves,
    "It leaves <name> the <die> <n> for <bonuses>": _gives,
    "It keeps the <die> <n> off the platter, where it would give <name> <bonuses>":
        lambda a, b, die, n, seat, bonuses: _gives(b, a, seat, die, n, bonuses),
}
# fmt: on


def add_claims(checks):
    for pattern, holds in checks.items():
        regex = re.compile(re.sub(r"<\w+>", lambda part: _PARTS[part[0]], pattern))
        kinds = [kind for kind in re.findall(r"<\w+>", pattern) if kind != "<other>"]
        CLAIMS[pattern] = regex, kinds, holds


add_claims(CHECKS | CHECKS_FOR_AIMS)
