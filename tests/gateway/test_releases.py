from tests.support.scripted import wording_only
from tests.support.waiting import eventually

QUESTION = "How should I store the spare dressings?"


async def test_the_gateway_switches_only_once_the_services_hold_the_new_release(
    start_scripted, services, tmp_path
):
    old = wording_only(tmp_path, name="old")
    system = await start_scripted(pack=old)

    async def release_named():
        await (await system.chat()).say(QUESTION)
        return services.retriever.calls[-1].release

    services.releases.hang()
    new = wording_only(tmp_path, name="new", store=old.store)
    await eventually(lambda: services.releases.calls, "the services to be asked")
    assert await release_named() == old.release.id

    services.releases.refusal = "built for another encoder"
    asked = len(services.releases.calls)
    services.releases.mend()
    await eventually(lambda: len(services.releases.calls) > asked + 32, "further attempts")
    assert await release_named() == old.release.id

    services.releases.refusal = ""
    await eventually(lambda: system.gateway.releases.current.id == new.release.id, "the switch")
    assert await release_named() == new.release.id
