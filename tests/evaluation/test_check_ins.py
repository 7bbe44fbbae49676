"""A small version of `make prove-check-ins`. Its patients only tap, so screening is scripted."""

from dataclasses import replace

from bedside_evaluation.check_ins.courses import courses
from bedside_evaluation.check_ins.living import live
from bedside_evaluation.check_ins.people import CRISES
from bedside_evaluation.check_ins.scoring import score
from bedside_gateway.identity.settings import AccessSettings


async def test_every_decline_silence_and_crisis_of_a_small_ward_is_seen(start_quick_ward, services):
    services.safety.verdicts |= {text: {"suicidal_ideation": True} for text in CRISES.values()}
    limits = {name: 1_000_000 for name in AccessSettings.model_fields if "per_minute" in name}
    ward = await start_quick_ward(access=limits)
    lived = await live(ward.gateway, courses(5, days=21, seed=1), days=21)
    found = score(lived)
    assert found.missed == () and found.most_taps <= 7
    assert [
        it.found for it in (found.declines, found.silences, found.crises, found.unreachable)
    ] == [1] * 4
    # Five patients are too few for a share of 5%.
    assert found.steady_alerts.of > 5 and found.steady_alerts.found <= 1
    blind = score(replace(lived, nurse=replace(lived.nurse, seen=[])))
    assert len(blind.missed) == 4 and not blind.holds
