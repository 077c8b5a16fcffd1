"""The ending treats alike those who did alike, and says who and what it means."""

from playwright.async_api import expect

from tests.kit.browser import TV
from tests.kit.steering import SITUACION, reach, reach_for_seat_0, right, seat_0_wins, steer

GUESTS = ("Bea", "Caio", "Dani", "Eva", "Fede", "Gil", "Hugo")


async def play_card(room, knowers=(), guesses=None):
    """Play a situation whose reader chooses A. `knowers` say so on the side.

    Every seat guesses A, unless `guesses` has another option for it.
    """
    reader = await reach(room, "choose")
    await room.done(reader.move({"type": "choose", "option": 0}))
    number = reader.view["card"]["number"]
    for guest in knowers:
        await room.done(guest.control("vote", number=number, option=0))
    for seat in room.awaited:
        option = (guesses or {}).get(seat.state["seat"], 0)
        await room.done(seat.move({"type": "guess", "option": option}))


async def situacion(new_room, players=2):
    rules = {"first_reader": 0, "blank_cards": 0, "track_length": 100}
    return await (await new_room(SITUACION, players, rules=rules)).start()


async def tv_of(room, new_device):
    return await (await new_device(TV)).visit(f"tv/{room.code}")


async def test_n40_all_seven_who_tie_in_the_audience_are_named(new_room, new_device):
    room = await situacion(new_room)
    await play_card(room, [await room.join(name, "audience") for name in GUESTS])
    tv = await tv_of(room, new_device)
    await expect(tv(".leaderboard li")).to_have_text(["7 people tied 1"])

    await room.done(room.host.control("end"))

    everyone = "Bea, Caio, Dani, Eva, Fede, Gil, and Hugo"
    await expect(tv(".leaderboard li")).to_have_text([f"{everyone} 1"])
    await tv.sees(".awards", f"Best out of turn: {everyone}")


async def test_n40_best_out_of_turn_goes_to_a_guest_who_beat_the_players(new_room, new_device):
    room = await (await new_room(players=2)).start()
    guest = await room.join("Bea", "audience")
    for voters in ([guest, room.seats[1]], [guest]):
        await reach_for_seat_0(room, "question")
        number, option = room.host.view["question"]["number"], right(room.host)
        for voter in voters:
            await room.done(voter.control("vote", number=number, option=option))
        await room.done(room.seats[0].move({"type": "answer", "option": option}))
    await room.done(room.host.control("end"))

    tv = await tv_of(room, new_device)

    await expect(tv(".awards li").last).to_have_text("Best out of turn: Bea2 right for fun")


async def test_n40_no_pair_is_singled_out_of_a_tie(new_room, new_device):
    room = await situacion(new_room, players=5)
    tv = await tv_of(room, new_device)
    for guesses, sentence in [
        ({}, "No pair stands out: 4 tie for the best."),
        ({3: 1, 4: 1}, "A tie for the best: Zé knows Ana and Tom knows Ana."),
        ({2: 1, 3: 1, 4: 1}, "Zé knows Ana best."),
    ]:
        await play_card(room, guesses=guesses)
        await room.done(room.host.control("end"))
        await expect(tv(".closest")).to_have_text(sentence)
        await room.done(room.host.control("rematch", game=SITUACION))


async def test_n40_categories_and_the_nights_winners_are_named(new_room, new_device):
    room = await (await new_room(players=2, rules={"tokens_to_win": 1})).start()
    await steer(room, seat_0_wins, until=lambda view: view["winners"])
    await room.done(room.host.control("rematch", game="preguntados"))
    await steer(room, seat_0_wins, until=lambda view: view["winners"])
    async with room.http.get(f"{room.url}api/rooms/{room.code}/recap") as response:
        best = (await response.json())["players"][0]["best"]

    tv = await tv_of(room, new_device)

    await expect(tv(".tonight li")).to_have_text(["Ana 2"])
    await expect(tv(".records small").first).to_have_text(f"Best: {best.capitalize()}")


async def test_n40_every_guest_of_a_large_audience_finds_their_place(new_room, new_device):
    room = await situacion(new_room)
    guests = [await room.join(f"Guest {number}", "audience") for number in range(14)]
    await play_card(room, guests[1:])
    phone = await (await new_device()).enter(room, guests[0])
    await expect(phone(".leaderboard li")).to_have_text(["10+ people tied 1"])
    await room.done(room.host.control("end"))

    await phone.tap("summary", "The whole audience (14)")

    tied = [f"1.Guest {number}1" for number in range(1, 14)]
    await expect(phone(".whole-audience li")).to_have_text([*tied, "14.Guest 00"])
    await phone.sees(".whole-audience .own", "Guest 0")
    await phone.sees(".awards", "Best out of turn: 13 people tied")


async def test_n40_the_results_keep_who_went_home_after_the_end_but_not_before(
    new_room, new_device
):
    room = await situacion(new_room, players=4)
    _, zé, tom, _ = room.seats
    await play_card(room, guesses={3: 1})
    await room.done(room.host.control("remove", person=zé.person))
    await room.done(room.host.control("end"))
    await room.done(tom.control("remove", person=tom.person))

    tv = await tv_of(room, new_device)

    await expect(tv(".awards b")).to_have_text(["Mind reader: Tom"])
    await expect(tv(".standings li")).to_have_text(["Ana3", "Tom1", "Inés0"])
