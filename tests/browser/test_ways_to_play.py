"""The games' own screens with everyone at once, together, and in teams."""

from playwright.async_api import expect

from tests.browser.players import TouchPlayer, play_out
from tests.browser.setup_screens import is_asked, nobody_takes_a_crown
from tests.browser.test_rules_in_force import RULES, help_steps
from tests.kit.api import store_deck
from tests.kit.browser import TV
from tests.kit.slow_motion import next_beat, slow_motion
from tests.kit.steering import (
    SITUACION,
    all_right,
    all_wrong,
    first_move,
    known_deck,
    miss,
    right,
    steer,
)


class Partner(TouchPlayer):
    """Always chooses A, and guesses the same option every time."""

    def __init__(self, device, guess):
        super().__init__(device)
        self.guess = guess

    async def choose(self, screen):
        first = screen["moves"][0]
        return f"guess {self.guess}" if first.startswith("guess") else first


async def test_s10_a_couple_plays_together_to_the_end_and_then_beats_its_score(new_device):
    ana = await (await new_device()).visit()
    await ana.tap(f"[data-game={SITUACION}] .primary")
    await ana.give_name("Ana")
    ze = await (await new_device(language="pt")).join(await ana(".big-code").inner_text(), "Zé")
    await ana.tap("[name=accept]")
    await ze.sees(RULES, "Todos juntos")
    await ana.tap(".lobby-setup summary")
    await ana("[name=rounds]").select_option("2")
    await ze.sees(RULES, "2 rodadas")
    await ana("[name=blank_cards]").select_option("0")
    await ze.sees(RULES, "Sem cartas em branco")
    await ana.tap("[data-control=start]")
    await ana.sees(".shared-score", "Round 1 of 2")

    await play_out(Partner(ana, guess=0), Partner(ze, guess=1))

    bars = ana(".score-bars li")
    await expect(bars).to_have_text(["This game2 of 4", "Blind luck1 of 4"])
    await ana.sees(".ending h1", "Together, you guessed 2 of 4")
    await ze.sees(".recap", "Melhor que no chute")
    await ana.lacks(".race, .closest")

    await ana.tap("[data-control=rematch].primary")
    for phone in (ana, ze):
        await phone.sees(".shared-score")
    await play_out(Partner(ana, guess=0), Partner(ze, guess=0))
    await expect(bars.locator("b")).to_have_text(["4 of 4", "1 of 4", "2 of 4"])
    await ana.sees(".score-verdict", "Not one miss.")


async def test_s10_the_ending_gives_blind_luck_exactly_and_tells_a_record(new_room, new_device):
    room = await new_room(SITUACION, 2, rules={"together": True, "rounds": 1, "blank_cards": 0})
    tv = await (await new_device(TV, "es")).visit(f"tv/{room.code}")

    async def play(*guesses):
        for option in guesses:
            await steer(room, first_move, until=lambda view: view["phase"] == "guess")
            await room.done(room.awaited[0].move({"type": "guess", "option": option}))

    await room.start()
    await play(1, 1)
    await tv.sees(".score-verdict", "No le ganaron al azar.")
    await room.done(room.host.control("rematch", game=SITUACION))
    await play(0, 1)
    await tv.sees(".score-verdict", "¡Su mejor partida hasta ahora!")
    await expect(tv(".score-bars li")).to_have_text(
        ["Esta partida1 de 2", "Al azar0,5 de 2", "La anterior0 de 2"]
    )


async def test_e3_everyone_plays_at_once_until_a_sudden_death_on_a_shared_phone(
    new_room, new_device
):
    rules = {"all_play": True, "steps_to_crown": 1, "tokens_to_win": 1}
    room = await (await new_room(players=4, rules=rules)).start()
    ana, ze, tom, ines = room.seats
    tv = await (await new_device(TV)).visit(f"tv/{room.code}")
    phone = await (await new_device()).enter(room, ana)
    shared = await (await new_device()).enter(room, ze, tom)

    await steer(room, nobody_takes_a_crown, until=lambda view: len(view["for_tokens"]) == 4)
    await phone.sees("h1", "This one is for a character!")
    await phone.lacks(".aids, .card-heading small")
    await room.done(ines.move(miss(ines)))
    await tv.sees("h1", "Waiting for Ana, Zé, and Tom")
    await expect(tv(".answerers [aria-label='has answered']")).to_have_count(1)
    await expect(tv(".answerers [aria-label='For a character']")).to_have_count(4)

    async def answer_on_each(*options):
        await phone.tap(f'[data-move="answer {options[0]}"]')
        for name, option in zip(("Zé", "Tom"), options[1:], strict=True):
            await shared.sees(".curtain", name)
            await shared.lacks(".option")
            await shared.tap("[name=uncover]")
            await shared.tap(f'[data-move="answer {option}"]')

    category = ana.view["question"]["category"]
    won = f"Ana, Zé, and Tom win {category.title()}!"
    async with slow_motion(tv):
        await answer_on_each(*[right(ana)] * 3)
        await next_beat(tv)
        await tv.sees("h1", "Ana, Zé, and Tom got it!")
        await next_beat(tv, until=".splash")
        await tv.sees(f".splash.hue-{category}", won)
        await next_beat(tv)
        await tv.sees(".splash", "It's a tie!")
    await expect(tv(".latest")).to_contain_text(f"{won} It's a tie!")
    await tv.sees("h1", "Sudden death: Ana, Zé, and Tom")
    await phone.sees("h1", "Sudden death!")
    await ana.until(lambda: ana.view["contenders"])
    await answer_on_each(miss(ana)["option"], right(ana), miss(ana)["option"])
    for device in (tv, phone, shared):
        await device.sees(".ending h1", "Zé wins!")
    await phone.sees(".tie-break", "sudden death settled it")


async def test_e3_the_ending_says_when_a_win_is_shared(new_room, new_device):
    room = await (await new_room(players=3, teams=3, rules={"all_play": True})).start()
    await room.done(room.host.control("last_round"))
    await steer(room, all_wrong, until=lambda view: view["contenders"])
    tv = await (await new_device(TV)).visit(f"tv/{room.code}")
    await tv.sees("h1", "Sudden death")
    for seat in list(room.awaited):
        await room.done(seat.move(all_right(seat)))
    await tv.sees(".latest", "Every team got it!")
    await steer(room, miss, until=lambda view: view["winners"])
    await tv.sees(".tie-break", "the win is shared")


async def test_e2_the_ending_says_when_right_answers_parted_the_level(
    http, server, new_room, new_device
):
    await store_deck(http, server, known_deck("three-dozen", each=6))
    rules = {"all_play": True, "once_through": True, "steps_to_crown": 1}
    room = await (await new_room(players=2, rules=rules, decks=["three-dozen"])).start()

    def ze_misses_the_last(seat):
        is_last = is_asked(seat.view) and seat.view["questions_left"] == 0
        return miss(seat) if is_last and seat is room.seats[1] else all_right(seat)

    await steer(room, ze_misses_the_last, until=lambda view: view["winners"])
    phone = await (await new_device()).enter(room, room.seats[1])
    await phone.sees(".ending h1", "Ana wins!")
    await expect(phone(".standings b")).to_have_text(["6", "6"])
    await phone.sees(".tie-break", "the most right answers won")


async def test_a1_a_reveal_counts_teams_and_lasts_three_beats_however_many_win(
    new_room, new_device
):
    rules = {"all_play": True, "steps_to_crown": 1}
    room = await (await new_room(players=6, teams=6, rules=rules)).start()
    tv = await (await new_device(TV)).visit(f"tv/{room.code}")
    await steer(room, nobody_takes_a_crown, until=lambda view: len(view["for_tokens"]) == 6)
    category = room.host.view["question"]["category"].title()
    await room.done(room.seats[0].move(miss(room.seats[0])))
    await tv.sees("h1", "Waiting for 5 teams")

    async with slow_motion(tv):
        await steer(room, all_right, until=lambda view: not is_asked(view))
        await tv.sees(".option.picked")
        await next_beat(tv)
        await tv.sees("h1", "5 of 6 teams got it!")
        await next_beat(tv)
        await tv.sees(".splash", f"Lemon, Chili, Avocado, Cupcake, and Fish win {category}!")
        await next_beat(tv)
        await tv.lacks(".animating")
    await expect(tv(".round-board .token")).to_have_count(5)
    assert (await tv(".latest").inner_text()).count(f"{category}!") == 1


async def test_g2_only_the_captain_is_told_to_spin_and_the_help_covers_the_new_rules(
    new_room, new_device
):
    rules = {"all_play": True, "minutes": 40, "last_call_seconds": 5}
    room = await (await new_room(players=4, teams=2, rules=rules)).start()
    [captain] = room.awaited
    mate = next(
        each
        for each in room.seats
        if each is not captain and each.state["seat"] == captain.state["seat"]
    )
    phones = [await (await new_device()).enter(room, each) for each in (captain, mate)]
    name = captain.state["you"]["person"]["name"]

    await phones[0].sees("h1", "Your turn. Spin!")
    await expect(phones[1]("h1")).to_have_text(f"{name}'s turn to spin")
    await room.play_until(lambda: is_asked(room.host.view))
    await room.done(room.host.control("last_round"))
    await phones[1].sees(".latest", "This is the last round.")
    steps = await help_steps(phones[1])
    assert {"Everyone at once", "Teams", "Game clock", "Last call", "Who is ahead"} <= set(steps)
    assert not {"Aids", "Bomb", "Your first turn"} & set(steps)


async def test_g5_the_reader_is_a_person_whose_teammates_guess_through_a_last_call(
    new_room, new_device
):
    rules = {"first_reader": 0, "blank_cards": 0, "last_call_seconds": 20}
    room = await (await new_room(SITUACION, 6, teams=3, rules=rules)).start()
    ana, ines = room.seats[0], room.seats[3]
    bea = await room.join("Bea", "audience")
    phone = await (await new_device()).enter(room, ines)
    tv = await (await new_device(TV)).visit(f"tv/{room.code}")

    async def read_a_card(reader):
        for move in ({"type": "draw"}, {"type": "choose", "option": 1}):
            await room.done(reader.move(move))

    async def vote_on_the_side():
        await room.done(bea.control("vote", number=room.host.view["card"]["number"], option=0))

    async def all_guess():
        while room.host.view["phase"] == "guess" and room.awaited:
            await room.done(room.awaited[0].move({"type": "guess", "option": 1}))

    await tv.sees("h1", "Teapot · Ana draws next")
    await read_a_card(ana)
    await phone.sees("h1", "Guess what Ana chose")
    await phone.tap("[data-control=vote]")
    await phone.lacks("[data-control=vote]")
    await vote_on_the_side()
    await all_guess()
    await tv.sees("h1", "Ana chose ")
    await tv.sees(".card-heading", "What would Ana do?")

    await read_a_card(room.awaited[0])
    await all_guess()
    await tv.sees("h1", "Last call!")
    await vote_on_the_side()
    await tv.sees("h1", "Zé chose ")
