import re

from bedside_reviewer.reviewer import Reviewer
from bedside_reviewer.schema import Exchange
from bedside_reviewer.settings import ReviewerSettings


async def test_the_packs_own_answer_is_marked_without_the_encoder(starter_built, watched):
    local = Reviewer(starter_built.release, watched, ReviewerSettings()).extractor("local")
    await local.analyse(Exchange(reply=starter_built.release.pack.items[0].answer))
    assert watched.texts == []
    await local.analyse(Exchange(reply="Bring your blue folder to the clinic on Thursday."))
    assert watched.texts


async def test_every_call_for_urgent_help_in_the_starter_pack_is_marked_severe(local, starter):
    urgent = re.compile(r"(?i)\bget (?:urgent|emergency) help|(?:立即|立刻|馬上)就醫|急診|救護車")
    units = [
        unit
        for item in starter.items
        for unit in (await local.analyse(Exchange(reply=item.answer))).units
        if urgent.search(unit.text)
    ]
    assert len(units) > 40
    assert [unit.text for unit in units if not unit.marks.severe] == []


async def test_when_to_contact_the_team_is_marked_conditional(local):
    (unit,) = (await local.analyse(Exchange(reply="若出現白斑或破皮，請聯絡團隊。"))).units
    assert unit.marks.conditional
