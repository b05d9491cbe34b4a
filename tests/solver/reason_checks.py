"""Every sentence that a reason can hold, each with a check by the engine alone.

A check gets the move that the reason is for, the move that it is compared with, and what the
sentence says. A `<mark>` has to name the other move, unless the pattern calls it `<own>`.
"""

from collections import Counter
from itertools import product

from outfox_engine import DONE, PASS, READY, REROLL, Action, Area, Roll, Track
from outfox_solver.adviser import NEAR_TIE

EIGHT_BOXES = {Area.YELLOW.kind.parse_choice(box, None) for box in
               ["r1c1", "r1c2", "r1c3", "r2c2", "r3c3", "r4c2", "r4c3", "r4c4"]}  # fmt: skip


def ways(*totals):
    return sum(a + b in totals for a, b in product(range(1, 7), repeat=2))


def fitting(sheet, area):
    values = range(2, 13) if area.kind.adds_wild else range(1, 7)
    return [value for value in values if sheet.boxes_for(area, value)]


def _throws(position, dice):
    """The dice that are not named show 1."""
    dice = [die for die in position.hand if die in dice]
    for faces in product(range(1, 7), repeat=len(dice)):
        thrown = dict.fromkeys(position.hand, 1) | dict(zip(dice, faces, strict=True))
        yield position.play(Roll.of(thrown))


def _is_share(flags, percent):
    flags = list(flags)
    return abs(100 * sum(flags) / len(flags) - percent) <= 1


def _offers(reroll, bonuses, percent):
    def earns(thrown, prize):
        moves = (m for m in thrown.legal_moves() if m.area is prize.area and not m.joker)
        return any(step.prize == prize for move in moves for step in thrown.marks(move))

    rules = reroll.position.rules
    return reroll.move == REROLL and any(
        _is_share(
            (earns(t, prize) for t in _throws(reroll.after, (prize.area.die, rules.wild))), percent
        )
        for prize in rules.prizes
        if prize.bonus in bonuses
    )


def _fits(side, die, percent):
    throws = _throws(side.end, (die, side.position.rules.wild))
    fits = (any(m.die is die and not m.joker for m in t.legal_moves()) for t in throws)
    return side.move.die is die and _is_share(fits, percent)


def _sends(a, die, count=None):
    sent = {*a.after.platter} - {*a.position.platter}
    return a.die == die and len(sent) == (count or len(a.position.hand) - 1)


def _only(earned, other, bonuses):
    return bonuses <= earned and not bonuses & other.earns()


def _to_go(side, count, bonuses):
    kind, marks = side.area.kind, side.marked.marks[side.area]

    def missing(prize):
        runs = [run for run in kind.runs(marks) if prize.boxes[-1] in run and not kind.names_boxes]
        if runs:
            return runs[0].index(prize.boxes[-1]) + 1
        return sum(not kind.counted(marks) >> box & 1 for box in prize.boxes)

    prizes = (prize for prize in side.position.rules.prizes if prize.area is side.area)
    return any(prize.bonus in bonuses and missing(prize) == count for prize in prizes)


def _loses(side, bonuses):
    kind, marks = side.area.kind, side.marked.marks[side.area]
    first = side.before.marked(side.area).bit_length()
    gone = {box for box in range(first, side.box + 1) if not kind.counted(marks) >> box & 1}
    prizes = (p for p in side.position.rules.prizes if p.area is side.area and gone & {*p.boxes})
    return bonuses <= Counter(prize.bonus for prize in prizes)


def _is_weakest(side, die):
    score = side.before.score()
    return side.area.die is die and score[side.area] == min(score.areas)


def _is_rare(side, die, total, count):
    return side.area.die is die and side.box == total and ways(total) == count <= 3


def _is_last_round(side):
    return side.position.round == side.position.table.rounds


def _gives(side, seat, die, bonuses):
    offer = side.position.offered_to(seat, side.after)
    moves = (move for move in offer.legal_moves() if move.die is die[0] and not move.joker)
    earned = {step.prize.bonus for move in moves for step in offer.marks(move) if step.prize}
    return die[0] in side.after.platter and offer.dice[die[0]] == die[1] and {*bonuses} <= earned


def _more_for(seat, a, b):
    return a.option.standings[seat].expected - b.option.standings[seat].expected


def _lead(a, b):
    return a.option.expected - b.option.expected


def _opens(side):
    return side.box % 2 == 0


def _nothing_fits(side):
    return all(move.die is None for move in side.position.legal_moves())


def _holds(side, bonuses):
    return [(bonus.track, count) for bonus, count in bonuses.items()] == [
        (Track.REROLL, side.before.rerolls)
    ]


def _white(side):
    return side.position.rules.wild


def _area(side, die):
    return side.position.rules.areas[die]


# fmt: off
CHECKS = {
    "That costs about <points>": lambda a, b, n: round(_lead(b, a)) == n and not a.is_exact,
    "That costs <points>": lambda a, b, n: _lead(b, a) == n and a.is_exact,
    "It is about as good as the best move": lambda a, b: abs(_lead(a, b)) < NEAR_TIE,
    "It finishes on the same total as the best move": lambda a, b: a.is_exact and not _lead(a, b),
    "All moves here are about equally good": lambda a, b: abs(_lead(a, b)) < NEAR_TIE,
    "No single thing is wrong with this move: it is a matter of judgement":
        lambda a, b: _lead(b, a) > 0,
    "No single thing makes this move best: it is a matter of judgement":
        lambda a, b: _lead(a, b) > 0,

    "<die> sends your other dice to the platter, so you lose your third pick":
        lambda a, b, die: _sends(a, die) and not a.hand and len(a.after.picks) == 2,
    "<die> sends all other dice to the platter, so you lose two of your three picks":
        lambda a, b, die: _sends(a, die) and not a.hand and len(a.after.picks) == 1,
    "<die> sends all your other dice to the platter": lambda a, b, die: _sends(a, die),
    "<die> sends <n> dic?e to the platter, so you keep <n> instead of <n>":
        lambda a, b, die, sent, left, other:
            _sends(a, die, sent) and len(a.after.hand) == left < other == len(b.after.hand),
    "It keeps <n> dic?e for your next pick": lambda a, b, n: len(a.after.hand) == n,
    "Taking <die> now gives up the one die that fits any colour":
        lambda a, b, die: a.die == die and die[0] is _white(a) and die[0] in b.after.hand,
    "<die> sends white to the platter, the one die that fits any colour":
        lambda a, b, die: a.die == die and _white(a) in {*a.after.platter} & {*b.after.hand},
    "It keeps the white die, which fits any colour": lambda a, b: _white(a) in a.after.hand,
    "You mark nothing, although <mark> fits": lambda a, b: a.move == PASS,
    "It makes a mark, and passing makes none": lambda a, b: a.steps and b.move == PASS,

    "No die fits, so without a reroll this pick is lost":
        lambda a, b: _nothing_fits(a) and REROLL in (a.move, b.move),
    "You keep this throw, although a reroll offers <bonuses> <n>% of the time":
        lambda a, b, x, n: _offers(b, x, n),
    "A new throw offers <bonuses> <n>% of the time": lambda a, b, x, n: _offers(a, x, n),
    "You leave <bonuses> unspent at your last pick":
        lambda a, b, x: _holds(a, x) and b.move == REROLL and not a.picks_again,
    "A reroll that is left at the end scores nothing":
        lambda a, b: a.move == REROLL and not b.picks_again,
    "You settle for this throw, although you hold <bonuses>":
        lambda a, b, x: _holds(a, x) and b.move == REROLL,
    "No die here does enough for you, and you hold <bonuses>":
        lambda a, b, x: _holds(a, x) and a.move == REROLL,
    "This spends a reroll that a later pick needs more":
        lambda a, b: a.move == REROLL and b.picks_again,
    "This spends a reroll that you need later, although <mark> is good enough":
        lambda a, b: a.move == REROLL and b.picks_again,
    "It is good enough, and saves the reroll for a later pick":
        lambda a, b: b.move == REROLL and a.picks_again,
    "The reroll throws away <mark>, which beats an average throw": lambda a, b: a.move == REROLL,
    "It beats an average new throw": lambda a, b: b.move == REROLL,
    "The reroll throws away <mark>, which earns <bonuses>":
        lambda a, b, x: a.move == REROLL and x <= b.earns(1),
    "You keep the extra die, although <mark> would earn <bonuses>":
        lambda a, b, x: a.move == DONE and x <= b.earns(1),
    "You keep the extra die, although <mark> is a good use for it": lambda a, b: a.move == DONE,
    "A later turn will hardly bring a better use for the extra die":
        lambda a, b: b.move == DONE and a.turns,
    "An extra die that is left at the end scores nothing, and <mark> still fits":
        lambda a, b: a.move == DONE and not a.turns,
    "An extra die that is left at the end scores nothing":
        lambda a, b: b.move == DONE and not a.turns,
    "This spends an extra die on <own>, with <n> turns? left to find a better use":
        lambda a, b, n: a.count(Action.EXTRA) > b.count(Action.EXTRA) and len(a.turns) == n,
    "It saves an extra die for a better use in a later turn":
        lambda a, b: a.move == DONE and a.before.extras and a.turns,
    "You keep the return, so the <colour> die is missing from your next throw":
        lambda a, b, die: a.move == READY and a.hand and b.move.die is die,
    "It brings the <colour> die back for your next throw": lambda a, b, die: a.move.die is die,
    "Without a return you have no die left, so you lose a pick":
        lambda a, b: a.move == READY and not a.hand,
    "Only a return keeps the turn going": lambda a, b: a.hand and not a.position.hand,
    "This spends a return on the <colour> die, and a later throw needs it more":
        lambda a, b, die: a.move.die is die and a.count(Action.RETURN) > b.count(Action.RETURN)
            and b.picks_again,
    "It saves a return for a later throw":
        lambda a, b: a.count(Action.RETURN) < b.count(Action.RETURN) and a.picks_again,
    "This leaves white on the platter, the one die that fits any colour":
        lambda a, b: _white(a) in {*a.end.platter} & {*b.hand},
    "It brings back the white die, which fits any colour": lambda a, b: a.move.die is _white(a),
    "The <colour> die that you bring back fits in only <n>% of throws":
        lambda a, b, die, n: _fits(a, die, n),
    "This spends a joker on <die>, and a later die needs it more":
        lambda a, b, die: a.die == die and a.move.joker and (b.hand or b.turns),
    "It needs no joker, which you can keep for later":
        lambda a, b: not a.move.joker and a.before.jokers and (a.hand or a.turns),
    "You keep your joker, although it would make <die> the <n> that you need":
        lambda a, b, die, n: b.die == die and b.move.joker == n and not a.move.joker,
    "The joker makes <die> the <n> that you need":
        lambda a, b, die, n: a.die == die and a.move.joker == n,
    "You keep your joker, although as a <n> <die> would earn <bonuses>":
        lambda a, b, n, die, x: b.die == die and b.move.joker == n and x <= b.earns(1),
    "As a <n>, <die> earns <bonuses>":
        lambda a, b, n, die, x: a.die == die and a.move.joker == n and x <= a.earns(1),

    "It earns <bonuses>": lambda a, b, x: x <= a.earns(1),
    "This passes up <mark>, which earns <bonuses> at once": lambda a, b, x: _only(b.earns(1), a, x),
    "This passes up <mark>, which earns <bonuses> in a chain":
        lambda a, b, x: _only(b.earns_without_extras(), a, x),
    "It starts a chain that earns <bonuses>": lambda a, b, x: x <= a.earns_without_extras(),
    "This passes up <mark>, which earns <bonuses> with an extra die or more":
        lambda a, b, x: _only(b.earns(), a, x) and b.count(Action.EXTRA),
    "With an extra die or more, it earns <bonuses>":
        lambda a, b, x: x <= a.earns() and a.count(Action.EXTRA),
    "This passes up <mark>, which leaves just <n> box(?:es)? to go for <bonuses>":
        lambda a, b, n, x: _to_go(b, n, x),
    "It leaves just <n> box(?:es)? to go for <bonuses>": lambda a, b, n, x: _to_go(a, n, x),
    "This passes up <mark>, although <colour> is your weakest colour and so sets what each fox "
    "scores": lambda a, b, die: _is_weakest(b, die) and a.area is not b.area,
    "It helps <colour>, your weakest colour, which sets what each fox scores":
        lambda a, b, die: _is_weakest(a, die),
    "In the last round points count: this adds <n>, and <mark> adds <points>":
        lambda a, b, own, other: _is_last_round(a) and a.adds == own < other == b.adds,
    "It adds <points> at once, and the game is nearly over":
        lambda a, b, n: _is_last_round(a) and a.adds == n,

    "This cross lies outside the eight yellow boxes that pay: the middle columns and two corners":
        lambda a, b: a.area is Area.YELLOW and a.box not in EIGHT_BOXES,
    "It is one of the eight yellow boxes that pay: the middle columns and two corners":
        lambda a, b: a.area is Area.YELLOW and a.box in EIGHT_BOXES,
    "This leaves the <colour> <n> open, which comes in only <n> of 36 throws":
        lambda a, b, *said: _is_rare(b, *said) and a.leaves_empty(b),
    "It crosses the <colour> <n>, which comes in only <n> of 36 throws":
        lambda a, b, *said: _is_rare(a, *said),
    "This passes up <mark>, which makes <n> crosses with (?:the dice that match|its sweep)":
        lambda a, b, n: b.crosses == n,
    "With (?:the dice that match|its sweep), it makes <n> crosses": lambda a, b, n: a.crosses == n,
    "No other die adds a cross, so <own> makes only one": lambda a, b: a.crosses == 1,
    "This cross goes in an emptier row, where it adds <points> instead of <n>":
        lambda a, b, own, other: a.area is b.area and a.gain == own < other == b.gain,
    "Its cross goes in a fuller row, where it adds <points>": lambda a, b, n: a.gain == n > b.gain,
    "This crosses a circled box, but only new circles lead to bonuses":
        lambda a, b: a.area.kind.circles_first and a.gain and not b.gain,
    "It circles a new box, and only circles lead to bonuses":
        lambda a, b: a.area.kind.circles_first and not a.gain,
    "This passes up <mark>, which crosses a circle and adds <points>": lambda a, b, n: b.gain == n,
    "It crosses a circle and adds <points>": lambda a, b, n: a.gain == n,
    "This skips <n> brown box(?:es)?, which (?:is|are) then gone for good":
        lambda a, b, n: a.skipped == n,
    "This skips <n> brown box(?:es)?, and so loses <bonuses> for good":
        lambda a, b, n, x: a.skipped == n and _loses(a, x),
    "It skips no brown box": lambda a, b: a.area is not b.area or not a.skipped,
    "This passes up <mark>, which fits the very next brown box":
        lambda a, b: not b.skipped and a.leaves_empty(b),
    "It crosses the very next brown box, and skips none": lambda a, b: not a.skipped,

    "This passes up <mark>, which clears a box that takes no die below <n>":
        lambda a, b, n: fitting(b.before, b.area)[0] == n and a.leaves_empty(b),
    "It clears a box that takes no die below <n>":
        lambda a, b, n: fitting(a.before, a.area)[0] == n,
    "This writes only <n> in <colour>, where the number is what scores":
        lambda a, b, n, die: a.area.die is die and a.written == n == a.gain,
    "It writes the higher number in <colour>":
        lambda a, b, die: a.area.die is die and a.written > b.written,
    "This spends the ×<n> box in <colour> on a <n>":
        lambda a, b, factor, die, n: a.area.die is die and a.value == n and a.written == factor * n,
    "This passes up <mark>, which writes <n> in <colour>":
        lambda a, b, n, die: b.area.die is die and b.written == n and a.leaves_empty(b),
    "It writes <n> in <colour>, where the number is what scores":
        lambda a, b, n, die: a.area.die is die and a.written == n == a.gain,
    "Writing the full number in pink loses <bonuses> for good":
        lambda a, b, x: "full" in str(a.move) and _loses(a, x),
    "A <n> is too low for this box, and loses <bonuses> for good":
        lambda a, b, n, x: a.written == n and _loses(a, x),
    "Halving writes only <n> in pink, where the full number is <n>":
        lambda a, b, half, full: a.written == half < full == a.value * a.area.kind.factors[a.box],
    "It writes the full <n> in pink": lambda a, b, n: "full" in str(a.move) and a.written == n,
    "After this <n>, <colour> takes only a <numbers>":
        lambda a, b, n, die, faces: a.written == n and fitting(a.sheet, _area(a, die)) == faces,
    "It leaves <colour> open to any die from <n> up":
        lambda a, b, die, n: fitting(a.sheet, _area(a, die)) == [*range(n, 7)],
    "This passes up <mark>, which opens <colour> to any die again":
        lambda a, b, die: len(fitting(b.marked, _area(a, die))) == 6,
    "After a 6, <colour> takes any die again":
        lambda a, b, die: a.area.die is die and a.written == 6,
    "After this <n>, only <n> of 36 throws fit blue instead of <n>":
        lambda a, b, n, own, other: a.written == n and ways(*fitting(a.marked, a.area)) == own
            and other == ways(*fitting(b.marked, a.area)) > own,
    "It keeps blue open to sums up to <n>": lambda a, b, n: fitting(a.sheet, b.area)[-1] == n,
    "This passes up <mark>, which fills a box and costs hardly any room":
        lambda a, b: fitting(b.before, b.area)[-1] - b.written <= 1 and a.leaves_empty(b),
    "It fills a blue box and costs hardly any room":
        lambda a, b: fitting(a.before, a.area)[-1] - a.written <= 1,
    "Blue then takes <numbers>, so <n> of 36 throws fit instead of <n>":
        lambda a, b, sums, own, other: fitting(a.marked, a.area) == sums and ways(*sums) == own
            and ways(*fitting(b.marked, a.area)) == other,
    "This passes up <mark>, although only <n> of 36 throws fit there":
        lambda a, b, n: ways(*fitting(b.before, b.area)) == n and a.leaves_empty(b),
    "Only <n> of 36 throws fit blue, so it takes the chance":
        lambda a, b, n: ways(*fitting(a.before, a.area)) == n,
    "It opens a green pair with a <n>, and the first number counts plus":
        lambda a, b, n: _opens(a) and a.value == n >= 5,
    "It closes a green pair with a <n>, and the second number counts minus":
        lambda a, b, n: not _opens(a) and a.value == n <= 2,
    "This opens a green pair with a <n>, but the first should be high":
        lambda a, b, n: _opens(a) and a.value == n < 6,
    "This closes a green pair with a <n>, but the second should be low":
        lambda a, b, n: not _opens(a) and a.value == n > 1,
    "This passes up <mark>, a high number to open a pair with":
        lambda a, b: _opens(b) and b.value >= 5,
    "This passes up <mark>, a low number to close a pair with":
        lambda a, b: not _opens(b) and b.value <= 2,

    "This leaves <name> better dice": lambda a, b, seat: _more_for(seat, a, b) >= NEAR_TIE,
    "It leaves <name> poorer dice": lambda a, b, seat: _more_for(seat, b, a) >= NEAR_TIE,
    "This leaves <name> <die> for <bonuses>": lambda a, b, seat, die, x: _gives(a, seat, die, x),
    "It keeps <die> off the platter, where it would give <name> <bonuses>":
        lambda a, b, die, seat, x: _gives(b, seat, die, x) and die[0] not in a.after.platter,
    "That gives <name> about <points> more":
        lambda a, b, seat, n: round(_more_for(seat, a, b)) == n,
    "This averages about as much as the best move, but reaches your aim less often":
        lambda a, b: abs(_lead(a, b)) < NEAR_TIE and a.option.chance < b.option.chance,
    "This averages <points> more than the best move, but reaches your aim less often":
        lambda a, b, n: round(_lead(a, b)) == n and a.option.chance < b.option.chance,
    "It reaches your aim most often, which counts for more than the average":
        lambda a, b: a.option.chance > b.option.chance,
}
# fmt: on
