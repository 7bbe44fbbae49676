from bedside_reviewer.reviewer import Reviewer
from bedside_reviewer.schema import Exchange
from bedside_reviewer.settings import ReviewerSettings


async def test_the_packs_own_answer_is_marked_without_the_encoder(starter_built, watched):
    local = Reviewer(starter_built.release, watched, ReviewerSettings()).extractor("local")
    await local.analyse(Exchange(reply=starter_built.release.pack.items[0].answer))
    assert watched.texts == []
    await local.analyse(Exchange(reply="Bring your blue folder to the clinic on Thursday."))
    assert watched.texts
