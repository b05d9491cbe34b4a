"""A planned line is set against the hint by the figure that the hint goes by."""

import pytest

from outfox_engine import DONE, parse_event, parse_record
from outfox_web.jobs.advice import AdviceResult, RatedMove
from outfox_web.jobs.planning import Worth
from outfox_web.page.screens.proofs.wording import against_advice

HOLDS_AN_EXTRA_DIE = parse_record("""format: 1
roll y1 b1 g1 o1 p1 w6
take w orange
done
roll y1 b1 g1 o6 p6 w6
platter y b g
take g green
done
roll y1 b1 g1 o1 p2 w1
take p purple
""").position
SPEND = parse_event("extra o orange")


@pytest.mark.parametrize(
    ("hinted", "planned", "text"),
    [
        (Worth(250), Worth(249.6), "about as good"),
        (Worth(250), Worth(247), "saves extra dice, and ends 3.0 points higher"),
        (Worth(250, 0.54), Worth(252, 0.41), "a chance of 41%, against 54%"),
        (Worth(250, 0.99), Worth(247, 0.99), "ends 3.0 points higher"),
    ],
)
def test_a_line_that_spends_an_extra_die_is_priced(hinted, planned, text):
    advice = AdviceResult((RatedMove(DONE, *hinted),), exact=False, line=(DONE,), near_tie=1)
    assert text in against_advice(HOLDS_AN_EXTRA_DIE, (SPEND, DONE), planned, advice)
