"""Random positions of any game for the planner, with sheets that come from random marks."""

from outfox_engine import Phase, Position, Sheet, Table, Track, jokers, seeded_event
from outfox_engine.rules import CHOICE_ROUND
from outfox_solver.planner.lines import next_phase


def marked_sheet(rng, rules, rooms, most_extras=2):
    """Each area is marked until it has room for one of these numbers of marks. Nothing is owed."""
    sheet = Sheet(rules=rules)
    for bonus in rules.round_bonuses.values():
        sheet = sheet.collect(bonus)
    for area in rules.areas:
        kind, room = area.kind, rng.choice(rooms)
        while kind.room(sheet.marks[area]) > room:
            marks = sheet.marks[area]
            choice = _unhurried_choice(rng, kind, marks)
            sheet = sheet.mark(area, *kind.place(marks, choice, 0))
    sheet = sheet._replace(owed=(0,) * len(sheet.owed))
    for track in rules.tracks:
        keep = rng.randint(0, most_extras) if track is Track.EXTRA_DIE else rng.choice([0, 1, 2])
        while sheet.left(track) > keep:
            if track is Track.JOKER:
                sheet = sheet.spend_joker(rng.choice(jokers.numbers_on_offer(sheet)))
            else:
                sheet = sheet.spend(track)
    return sheet


def _unhurried_choice(rng, kind, marks):
    """Mostly one that leaves much open, so that a falling or skipping row does not end early."""

    def left_open(choice):
        after = kind.write(marks, *kind.place(marks, choice, 0))
        return len(kind.bonus_choices(after)) if kind.adds_wild else kind.room(after)

    choices = kind.bonus_choices(marks)
    return max(rng.choices(choices, k=3 * len(choices) // 2), key=left_open)


def decisions_of_a_turn(rng, rules, rooms, most_extras=2):
    """Those of one turn or of round 4's choice, played at random at any table."""
    players, own_seat = rng.choice([(1, None), (1, None), (2, None), (4, None), (3, 1)])
    table = Table(players, own_seat, rules)
    sheets = (marked_sheet(rng, rules, rooms, most_extras),) * table.sheets
    position = Position.at_turn(
        table, sheets, rng.choice([3, table.rounds]), rng.randrange(table.turns)
    )
    if rng.random() < 0.08:
        position = Position(table, sheets, CHOICE_ROUND, phase=Phase.CHOICE, hand=rules.dice)
    start, decisions = position, []
    while (position.round, position.turn) == (start.round, start.turn) and not position.over:
        if moves := position.legal_moves():
            decisions.append(position)
            position = position.play(rng.choice(moves))
        elif start.phase is Phase.CHOICE:
            break
        elif others := position.legal_platters() or position.legal_fields():
            position = position.play(rng.choice(others))
        else:
            position = position.play(seeded_event(str(rng.random()), position))
    return decisions


def random_decision(rng, rules, rooms):
    """One that may owe further marks, as a sheet that was set up from paper can."""
    decisions = decisions_of_a_turn(rng, rules, rooms)
    position = rng.choice([each for each in decisions if len(each.legal_moves()) > 1] or decisions)
    if position.phase is not Phase.CHOICE and rng.random() < 0.25:
        owed = [bonus for bonus in rules.bonuses if bonus.is_owed]
        sheet = position.sheet.collect(rng.choice(owed)).collect(rng.choice(owed))
        if any(sheet.owed):
            position = position.with_sheet(position.mover, sheet)
            position = position._replace(phase=Phase.CROSS, after_crosses=next_phase(position))
    return position
