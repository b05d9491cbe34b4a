"""The sentences that only the sequels' reasons hold, each with a check by the engine."""

from collections import Counter

from reason_claims import add_claims, leading_part, offered, throws, ways

from outfox_engine import PASS, Action, Phase, Track
from outfox_engine.areas.kind import PLATTER, SUMS


def _own(side):
    """The sheet after the move's own mark, without what follows from it."""
    return side.position.marks(side.move)[0].sheet


def _entry(side):
    area, box = side.target
    return area.kind.entry(_own(side).marks[area], box)


def _gain(side):
    area, _box = side.target
    return _own(side).score()[area] - side.position.sheet.score()[area]


def _marks_in(side, area):
    return side.target is not None and side.target[0] is area


def _number(side):
    """What the die counts as, or the number that a "?" was given."""
    if side.move.die is None:
        return int(str(side.move).split()[-1])
    return side.position.value_of(side.move.die, side.move.area, side.move.joker)


def _crosses_made(side, area):
    position = side.after
    while position.further_crosses:
        position = position.play(position.legal_moves()[0])
    return position.sheets[side.position.mover].filled(area) - side.position.sheet.filled(area)


def _sweeps(side, count, area):
    is_swept = len(side.position.lower_than(side.move.die)) >= count - 1
    return side.position.phase is Phase.PICK and is_swept and _crosses_made(side, area) == count


def _matches(side, count, area):
    matching = side.position.matching(side.move.die, _number(side))
    return len(matching) >= count - 1 and _crosses_made(side, area) == count


def _third_would_make_three(a, _b, value, area):
    moves = ((p, m) for p in throws(a.end, area) for m in p.legal_moves() if m.area is area)
    further = {len(p.play(m).further_crosses) for p, m in moves if p.value_of(m.die, area) == value}
    return [a.end.dice[die] for die in a.end.picks] == [value] * 2 and 2 in further


def _is_nth_cross(side, area, count, points):
    entries = [area.kind.entry(_own(side).marks[area], box) for box in area.kind.boxes]
    return _entry(side) == "X" and entries.count("X") == count and _gain(side) == points


def _in_row(side):
    area, box = side.target
    [row] = (row for row in area.kind.rows if box in row)
    return sum(side.position.sheet.marked(area) >> each & 1 for each in row)


def _is_grey(side):
    area, box = side.target
    return bool(area.kind.reach(PLATTER) >> box & 1)


def _skipped(side, area):
    sheets = (_own(side) if side.target else side.position.sheet), side.position.sheet
    after, before = ([area.kind.entry(s.marks[area], b) for b in area.kind.boxes] for s in sheets)
    return after.count("-") - before.count("-")


def _reachable(sheet, area):
    """The area's prizes that the sheet has, or would get with the best marks from here on."""
    while free := area.kind.bonus_choices(sheet.marks[area]):
        halved = [each for each in free if area.kind.format_choice(each).startswith("half")]
        choice = halved[0] if halved else free[0] if area.kind.die_chooses_box else free[-1]
        sheet = sheet.mark(area, *area.kind.place(sheet.marks[area], choice, 0))
    return {prize for prize in sheet.rules.prizes if prize.area is area and sheet.has_earned(prize)}


def _loses(a, b, area, bonuses):
    lost = _reachable(b.sheet, area) - _reachable(_own(a), area)
    return _marks_in(a, area) and bonuses <= Counter(prize.bonus for prize in lost)


def _to_go(a, b, area, count, bonuses):
    def missing(side, prize):
        return sum(not side.has(area, box) for box in prize.boxes)

    prizes = (p for p in a.position.rules.prizes if p.area is area and p.bonus in bonuses)
    counts = [(missing(a, prize), missing(b, prize)) for prize in prizes]
    return any(mine == count != theirs and 1 in (mine, theirs) for mine, theirs in counts)


def _fills_track(a, b, actions, bonuses):
    [action], rules = actions, a.position.rules
    prize = rules.track_prizes[action.track]
    has = [sheet.has_earned(prize) for sheet in (a.position.sheet, a.sheet, b.sheet)]
    return has == [False, True, False] and a.earns(1)[action] and prize.bonus in bonuses


def _sums(side, area):
    return [total for total in SUMS if side.sheet.boxes_for(area, total)]


def _in_pair(side, area, value, place):
    return _marks_in(side, area) and side.target[1] % 2 == place and _number(side) == value


def _keeps_pair(a, b, area, place):
    return _in_pair(b, area, _number(b), place) and not a.has(*b.target)


def _writes(a, b, number, area, instead):
    return _marks_in(a, area) and (_entry(a), _entry(b)) == (str(number), str(instead))


def _returns(side):
    return [move.die for move in side.line if move.action is Action.RETURN]


def _can_return_later(side):
    active = (side.position.table.active_in(turn) for _round, turn in side.turns())
    return side.position.mover in active or (side.hand and len(side.end.picks) <= 1)


def _saves_return(a, b):
    is_saved = len(_returns(a)) < len(_returns(b)) and b.move.action is Action.RETURN
    return is_saved and _can_return_later(a)


def _fits(side, area, percent):
    fits = [any(m.die is area.die for m in p.legal_moves()) for p in throws(side.end, area)]
    return side.move.die is area.die and round(100 * sum(fits) / len(fits)) == percent


def _jokers(side):
    return sum(move.joker is not None for move in side.line)


def _saves_joker(a, b):
    return b.move.joker and _jokers(a) < _jokers(b) and (a.turns() or a.hand)


def _keeps_any(a, b, number):
    held = Counter(a.position.sheet.jokers)
    spent = [held - Counter(_own(side).jokers) for side in (a, b)]
    return spent == [Counter([number]), Counter([0])] and 0 in a.sheet.jokers


def _counts(a, b, *digits):
    area = a.position.rules.areas[leading_part(a, b)[0]]
    mine, theirs = (sum(side.forecast.cross_chances(area).values()) for side in (a, b))
    is_the_way = (mine - theirs) * (a.expected - b.expected) > 0
    return "{}.{} {}.{}".format(*digits) == f"{mine:.1f} {theirs:.1f}" and is_the_way


def _return_offers(a, b, area, bonuses, percent):
    chances, anyway = offered(a.end, bonuses, area), offered(b.end, bonuses, area) if b.hand else {}
    prizes = (prize for prize in chances if abs(chances[prize] - percent) <= 0.5)
    is_better = any(chances[prize] > anyway.get(prize, 0) for prize in prizes)
    return a.move.die is area.die and area.die not in b.hand and is_better


def _crosses_more(a, b, area):
    return a.sheet.filled(area) > b.sheet.filled(area)


def _writes_rare(a, b, area, number, extra):
    rare = {str(total) for total in SUMS if area.kind.rare >> total & 1}
    mine, theirs = (
        sum(area.kind.entry(side.sheet.marks[area], box) in rare for box in area.kind.boxes)
        for side in (a, b)
    )
    return _entry(a) == str(number) and _gain(a) - extra in {3, 4, 5} and mine > theirs


def _skips_more(a, b, area):
    mine, theirs = (
        [area.kind.entry(side.sheet.marks[area], box) for box in area.kind.boxes].count("-")
        for side in (a, b)
    )
    return mine > theirs and _skipped(a, area) > _skipped(b, area) and b.has_future()


def _crosses_next(a, b, area):
    return _marks_in(a, area) and not _skipped(a, area) and not b.has(*a.target)


def _places_in_pair(a, b, area, value, place):
    """The other line leaves the box empty or fills it otherwise, and the pair can still score."""
    entries = {area.kind.entry(side.sheet.marks[area], a.target[1]) for side in (a, b)}
    can_score = place or a.has_future() or b.has_future()
    return _in_pair(a, area, value, place) and len(entries) == 2 and can_score


# fmt: off
CHECKS = {
    r"(?:Gets|Fills) <n>\.<n> (?:crosses|boxes) on average instead of <n>\.<n>": _counts,
    "Comes to the same mark as <other>": lambda a, b: _own(a) == _own(b),
    "It earns <bonuses>, which fills that track and gives <bonuses>": _fills_track,
    "It passes up <bonuses> that would fill its track and give <bonuses>":
        lambda a, b, *facts: _fills_track(b, a, *facts),
    "A <n> is too low for this <colour> box, so it loses <bonuses> for good":
        lambda a, b, n, area, x: _loses(a, b, area, x) and _number(a) == n,
    "It writes the full number in <colour>, and so loses <bonuses> for good":
        lambda a, b, area, x: _loses(a, b, area, x) and "full" in str(a.move),
    "By skipping ahead in <colour>, it loses <bonuses> for good":
        lambda a, b, area, x: _loses(a, b, area, x) and _skipped(a, area),
    "In <colour>, it keeps <bonuses> within reach": lambda a, b, area, x: _loses(b, a, area, x),
    "In <colour>, it leaves just one box to go for <bonuses>":
        lambda a, b, area, x: _to_go(a, b, area, 1, x),
    "In <colour>, it still leaves <n> boxes to go for <bonuses>": _to_go,
    "Its sweep adds no cross": lambda a, b: _sweeps(a, 1, a.move.area),
    "It makes <n> crosses in <colour> instead of <n>":
        lambda a, b, n, area, m: (_crosses_made(a, area), _crosses_made(b, area)) == (n, m),
    "With its sweep, it makes <n> crosses in <colour>":
        lambda a, b, n, area: _sweeps(a, n, area) and _crosses_more(a, b, area),
    "It passes up a sweep, with <n> crosses in <colour>":
        lambda a, b, n, area: _sweeps(b, n, area) and _crosses_more(b, a, area),
    "With the dice that match, it makes <n> crosses in <colour>":
        lambda a, b, n, area: _matches(a, n, area) and _crosses_more(a, b, area),
    "It passes up matching dice, with <n> crosses in <colour>":
        lambda a, b, n, area: _matches(b, n, area) and _crosses_more(b, a, area),
    "Two <n>s then lie on the fields, so a third makes 3 crosses in <colour>":
        _third_would_make_three,
    "Its cross goes in a fuller row, where it adds <points> instead of <n>":
        lambda a, b, n, m: (_gain(a), _gain(b)) == (n, m) and _in_row(a) > _in_row(b),
    "Its cross goes in an emptier row, where it adds <points> instead of <n>":
        lambda a, b, n, m: (_gain(a), _gain(b)) == (n, m) and _in_row(a) < _in_row(b),
    "It circles a new box, and only circles earn bonuses":
        lambda a, b: _entry(a).startswith("(") and _entry(b) == "X",
    "It crosses a circled box, which brings no bonus nearer":
        lambda a, b: _entry(a) == "X" and not a.earns(1) and _entry(b).startswith("("),
    "It only circles a box, and circles score nothing":
        lambda a, b: _entry(a).startswith("(") and not _gain(a) and _gain(b),
    "It makes <colour> cross number <n>, which adds <points>":
        lambda a, b, area, *facts: _is_nth_cross(a, area, *facts)
        and a.sheet.score()[area] > b.sheet.score()[area],
    "It passes up <colour> cross number <n>, which would add <points>":
        lambda a, b, area, *facts: _is_nth_cross(b, area, *facts)
        and a.sheet.score()[area] == a.position.sheet.score()[area],
    "It crosses a <colour> box that no die from the platter can reach":
        lambda a, b, area: _marks_in(a, area) and not _is_grey(a) and not b.has(*a.target),
    "It crosses a grey box, which a die from the platter could fill too":
        lambda a, b: _is_grey(a) and b.move.area is a.move.area and not _is_grey(b),
    "It skips <n> <colour> box(?:es)? fewer":
        lambda a, b, n, area: _skipped(b, area) - _skipped(a, area) == n
        and _marks_in(a, area) and _skips_more(b, a, area),
    "It skips <n> <colour> box(?:, which is|es, which are) then gone for good":
        lambda a, b, n, area: _skipped(a, area) == n and _skips_more(a, b, area),
    "It crosses the very next <colour> box, and skips none": _crosses_next,
    "It passes up the very next <colour> box": lambda a, b, area: _crosses_next(b, a, area),
    "It keeps <colour> open to sums up to <n>":
        lambda a, b, area, n: max(_sums(a, area)) == n > max(_sums(b, area)),
    "<colour> then takes no sum above <n>, so <n> in 36 throws fit":
        lambda a, b, area, n, count: max(_sums(a, area)) == n < max(_sums(b, area))
        and ways(*_sums(a, area)) == count,
    "It fills a <colour> box and still leaves room for sums up to <n>":
        lambda a, b, area, n: _marks_in(a, area) and max(_sums(a, area)) == n
        and not b.has(*a.target),
    "It passes up a <colour> <n>, which would cost little room":
        lambda a, b, area, n: _entry(b) == str(n) and not a.has(*b.target)
        and ways(*_sums(a, area)) - ways(*_sums(b, area)) <= 3,
    "<colour> then takes <numbers>, so <n> in 36 throws fit instead of <n>":
        lambda a, b, area, sums, n, m: _sums(a, area) == sums
        and (ways(*sums), ways(*_sums(b, area))) == (n, m),
    "It writes a <colour> <n>, which scores <points> extra": _writes_rare,
    "It passes up a <colour> <n>, which would score <points> extra":
        lambda a, b, *facts: _writes_rare(b, a, *facts),
    "It opens a <colour> pair with a <n>, and a high number is good first":
        lambda a, b, area, n: _places_in_pair(a, b, area, n, 0) and n >= 5,
    "It closes a <colour> pair with a <n>, and a low number is good second":
        lambda a, b, area, n: _places_in_pair(a, b, area, n, 1) and n <= 2,
    "It opens a <colour> pair with a <n>, but a higher number is better first":
        lambda a, b, area, n: _places_in_pair(a, b, area, n, 0) and n < 6,
    "It closes a <colour> pair with a <n>, but a lower number is better second":
        lambda a, b, area, n: _places_in_pair(a, b, area, n, 1) and n > 1,
    "It keeps the first box of a <colour> pair for a higher number":
        lambda a, b, area: _keeps_pair(a, b, area, 0),
    "It keeps the second box of a <colour> pair for a lower number":
        lambda a, b, area: _keeps_pair(a, b, area, 1),
    "It passes up a high <n> for the first box of a <colour> pair":
        lambda a, b, n, area: _keeps_pair(a, b, area, 0) and _number(b) == n >= 5,
    "It passes up a low <n> for the second box of a <colour> pair":
        lambda a, b, n, area: _keeps_pair(a, b, area, 1) and _number(b) == n <= 2,
    "It writes <n> in <colour> instead of <n>": _writes,
    "It lets the bonus go, and writes <n> in <colour> instead of <n>":
        lambda a, b, *facts: _writes(a, b, *facts) and not a.earns(1) and b.earns(1),
    "By halving, it writes <n> in <colour> instead of <n>":
        lambda a, b, *facts: _writes(a, b, *facts) and "half" in str(a.move),
    "The joker makes a <n> count as a <n>, and <n> (?:die still stays|dice still stay) in hand":
        lambda a, b, *facts: (a.position.dice[a.move.die], a.move.joker, len(a.hand)) == facts,
    "Before any return, it keeps <n> (?:die|dice) instead of <n>":
        lambda a, b, n, m: (len(a.after.hand), len(b.after.hand)) == (n, m),
    "The next throw then has <n> (?:die|dice) instead of <n>":
        lambda a, b, n, m: (len(a.hand), len(b.hand)) == (n, m),
    "Only a return keeps the turn going": lambda a, b: a.hand and not a.position.hand,
    "It uses up one of the three throws without a mark":
        lambda a, b: a.move == PASS and len(a.after.picks) > len(a.position.picks),
    "It saves a return for a later throw": _saves_return,
    "It spends a return that a later throw could use": lambda a, b: _saves_return(b, a),
    "It leaves a return that no later throw can use":
        lambda a, b: a.sheet.left(Track.RETURN) and not _can_return_later(a)
        and len(_returns(a)) < len(_returns(b)),
    "It brings back the white die, which stands for any colour":
        lambda a, b: _returns(a)[0] is a.position.rules.wild not in b.hand,
    "It leaves the white die on the platter, although it stands for any colour":
        lambda a, b: a.position.rules.wild in {*_returns(b)} - {*_returns(a)},
    "With <colour> back, the throw offers <bonuses> with a chance of <n>%": _return_offers,
    "With <colour> back, the throw would offer <bonuses> with a chance of <n>%":
        lambda a, b, *facts: _return_offers(b, a, *facts),
    "The <colour> die then fits in only <n>% of throws": lambda a, b, *facts: _fits(a, *facts),
    "It saves a joker for a later die": _saves_joker,
    "It spends a joker that a later die could use": lambda a, b: _saves_joker(b, a),
    "This is the last turn, and an unused joker scores nothing":
        lambda a, b: a.sheet.jokers and not a.has_future() and _jokers(a) < _jokers(b),
    "It spends the joker for a <n>, and keeps the one for any number": _keeps_any,
    "It spends the joker for any number, and not the one for a <n>":
        lambda a, b, n: _keeps_any(b, a, n),
}
# fmt: on

add_claims(CHECKS)
