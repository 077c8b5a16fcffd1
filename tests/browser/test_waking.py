"""A device that wakes shows the truth (N35)."""

from tests.kit.steering import miss, reach, steer


async def test_n35_a_phone_that_slept_tells_no_old_news(asked, new_device):
    ana = asked.seats[0]
    phone = await (await new_device(motion=True, latency=0.1)).enter(asked, asked.seats[2])
    await asked.done(ana.move(miss(ana)))
    await phone.sees(".latest", "Ana missed. The answer")

    await phone.set_hidden(True)
    phone.network.lose_connections()
    zé = await reach(asked, "question")
    await asked.done(zé.move(miss(zé)))
    await phone.set_hidden(False)
    await phone.shows(zé.state["seq"])
    assert await phone(".latest").text_content() == ""


async def test_n35_whoever_comes_back_sees_the_question_with_its_answer(asked, new_device):
    ana, zé = asked.seats[:2]
    question = ana.view["question"]["text"]
    await asked.done(ana.move(miss(ana)))
    phone = await (await new_device(motion=True, latency=0.1)).enter(asked, zé)
    await phone.sees(".brief", question[:100])


async def test_n35_a_tie_break_shows_no_ticked_answer(new_room, new_device):
    rules = {"duels": True, "steps_to_crown": 1, "first_turn_cap": 1}
    room = await (await new_room(players=3, rules=rules)).start()
    await reach(room, "duel")
    phone = await (await new_device(motion=True, latency=0.1)).enter(room, room.seats[0])
    await steer(room, miss, until=lambda view: view["phase"] == "tiebreak")
    await phone.shows(room.host.state["seq"])
    await phone.sees(".card-text", room.host.view["question"]["text"])
    await phone.lacks(".brief, .option.right")
    await phone.sees(".latest", "The last answer")
