from tests.support.ward import CRISIS


async def test_asking_for_a_nurse_in_protective_mode_is_urgent_even_once_the_alert_is_closed(ward):
    chat = await ward.admit()
    await chat.say(CRISIS)
    await ward.resolve(await ward.alert(chat))
    turn = await chat.say(choices=["nurse"])
    assert (await ward.alert(chat))["urgency"] == "urgent"
    assert "on duty" not in turn["text"]
