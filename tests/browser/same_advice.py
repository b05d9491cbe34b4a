"""Asks a browser's worker for advice that must be CPython's, to the last digit."""

from functools import cache

from outfox_engine import GAMES, parse_record
from outfox_solver.adviser import FIRST_GUESS
from outfox_solver.aims.advice import advise_for
from outfox_solver.aims.aim import parse_aim
from outfox_solver.opponents import Level
from outfox_solver.selfplay import play_in_steps
from outfox_web.testing import Solver

ASK_ALL = f"""async (requests) => {{
    await ({Solver._START})(["en", false]);
    const answers = [];
    for (const request of requests) {{
        await ask("fetch_aim", JSON.stringify(request));
        const {{ options }} = JSON.parse(await ask("advice", JSON.stringify(request))).at(-1);
        const text = (move) => move.split(":").at(-1);
        answers.push(options.map((each) => [text(each.move), each.expected, each.chance]));
    }}
    return JSON.stringify(answers);
}}"""


@cache
def requests():
    """Decisions for the win and, in the last round, for a solo target. Each game has some."""
    found = []
    for rules in GAMES.values():
        for players, number, aim in ((2, 4, "win"), (1, 6, str(rules.grades[-1][0]))):
            game = play_in_steps("Füchsin 🦊", [Level.FULL] * players, rules, FIRST_GUESS)
            picks = (each for each in game if len(each.position.hand) == 6)
            picks = (each for each in picks if len(each.position.legal_moves()) > 1)
            record = next(each for each in picks if each.position.round == number)
            found.append({"record": str(record), "aim": aim})
    return found[:3] + found[-1:]


@cache
def as_in_cpython():
    def figures(request):
        options = advise_for(parse_record(request["record"]), parse_aim(request["aim"])).options
        return [[str(option.move), option.expected, option.chance] for option in options]

    return [figures(request) for request in requests()]
