"""The rows of a hint, and the proven line under them, never contradict each other."""

import pytest

from outfox_engine import DONE, parse_event, parse_record
from outfox_web.jobs.advice import AdviceResult, RatedMove
from outfox_web.page.advice import hint_rows
from outfox_web.page.features.proofs.wording import against_advice, saves_extras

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


@pytest.mark.parametrize(("gap", "is_tie"), [(0.4, True), (3, False)])
def test_saving_is_called_better_only_where_the_rows_show_no_tie(gap, is_tie):
    options = RatedMove(DONE, 250), RatedMove(SPEND, 250 - gap)
    advice = AdviceResult(options, exact=False, line=(DONE,), near_tie=1)
    plan = HOLDS_AN_EXTRA_DIE, (SPEND, DONE), 250 - gap, advice
    assert (hint_rows(advice)[1].standing == "tie") == is_tie
    assert saves_extras(*plan) != is_tie
    assert ("about as good" in against_advice(*plan)) == is_tie
