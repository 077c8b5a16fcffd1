"""Games played from the first tap to the last, in each of the ways to play."""

import asyncio

import pytest
from playwright.async_api import expect
from python_calamine import CalamineWorkbook

from tests.browser.players import KeyboardPlayer, TouchPlayer, play_out
from tests.kit.browser import TABLET, TV
from tests.kit.steering import (
    answer,
    is_for_token,
    reach_for_seat_0,
    right,
    seat_0_wins,
    steer,
    wrong_option,
)

SHORT = {
    "preguntados": {"tokens_to_win": 1, "steps_to_crown": 1},
    "situacion-limite": {"track_length": 5, "blank_cards": 0},
}
SEATS_FOR_FEWEST_TURNS = {"preguntados": 3, "situacion-limite": 4}
AIDS = {"aid bomb", "aid double_chance", "aid pass", "aid extra_spin"}

_NOTICE_ANIMATIONS = """() => {
  const notice = () => { window.hasAnimated ||= document.querySelector(".animating") !== null; };
  new MutationObserver(notice).observe(document.body, { subtree: true, attributes: true });
}"""


class AidAndDuelPlayer(TouchPlayer):
    """Holds back from winning until the table has used every aid and fought a duel."""

    def __init__(self, device, seat, made, in_the_duel):
        super().__init__(device)
        self.seat, self.made, self.in_the_duel = seat, made, in_the_duel

    async def choose(self, screen):
        moves, has_duelled = screen["moves"], "duel" in self.made
        if new_aids := sorted(AIDS.intersection(moves).difference(self.made)):
            return new_aids[0]
        if "challenge" in screen["buttons"] and AIDS.issubset(self.made) and not has_duelled:
            return "duel"
        if moves[0].startswith("claim"):
            return moves[self.seat]
        if moves[0].startswith("answer") and screen["tokens"] and not has_duelled:
            was_claimed = await self.device(".in-use use[href$=crown]").count()
            if was_claimed:
                return f"answer {wrong_option(screen)}"
        if await self.device(".duel").count():
            await self.in_the_duel()
        return await super().choose(screen)


class BlankCardPlayer(TouchPlayer):
    """Sets cards aside until the table has played a blank."""

    async def choose(self, screen):
        if "draw" in screen["moves"] and "write" not in self.made:
            return "draw"
        return await super().choose(screen)


class PolitePlayer(TouchPlayer):
    """Answers wrong until the other `players` have moved, so that nobody wins before their turn."""

    def __init__(self, device, players):
        super().__init__(device)
        self.players = players

    async def choose(self, screen):
        others = (player for player in self.players if player is not self)
        if screen["moves"][0].startswith("answer") and not all(each.made for each in others):
            return f"answer {wrong_option(screen)}"
        return await super().choose(screen)


async def set_house_rules(host, **rules):
    """Choose each rule in the lobby, waiting for the server to take it before the next."""
    await host.tap(".lobby-setup summary")
    for name, value in rules.items():
        seq = int(await host("main").get_attribute("data-seq"))
        await host(f"select[name={name}]").select_option(str(value))
        await host.shows(seq + 1)


async def test_three_phones_in_three_languages_finish_both_games_through_a_kill(
    start_server, new_device
):
    server = await start_server()
    phones = [await new_device(language=tag, on=server) for tag in ("en", "es-AR", "pt-BR")]
    host = await phones[0].visit()
    await host.tap("[data-game=preguntados] .primary")
    await host.give_name("Ana")
    code = await host(".big-code").inner_text()
    await phones[1].join(code, "Inés")
    await phones[2].join(code.lower(), "Zé")
    await host.sees(".seat", "Zé")
    await set_house_rules(host, tokens_to_win=2, steps_to_crown=1, first_turn_cap=1)
    await host("[name=duels]").check()
    await host.tap("[data-control=start]")

    made, kills = [], []

    async def kill_once():
        if not kills:
            kills.append(server.process.pid)
            await server.restart()

    players = [AidAndDuelPlayer(phone, seat, made, kill_once) for seat, phone in enumerate(phones)]
    await play_out(*players)
    assert AIDS.issubset(made)
    assert any(move.startswith("challenge") for move in made)
    assert kills != [server.process.pid]
    winner = (await host(".podium h1").inner_text()).removesuffix(" wins!")
    await phones[1].sees(".podium h1", f"¡Gana {winner}!")
    await phones[2].sees(".podium h1", f"{winner} venceu!")

    await host.tap("[data-control=reopen]")
    await host.tap("button", "Play Situación Límite instead")
    await host.sees("h1", "Situación Límite")
    await set_house_rules(host, track_length=5, blank_cards=288)
    await host.tap("[data-control=start]")
    authors = [BlankCardPlayer(phone) for phone in phones]
    for author in authors:
        author.made = made
        await author.device.sees(".track")
    await play_out(*authors)
    assert "write" in made
    for phone, title in zip(phones, ("Who knows", "Quién conoce", "Quem conhece"), strict=True):
        await phone.sees(".recap h2", title)


@pytest.mark.parametrize("game", SHORT)
async def test_a_tv_two_phones_and_a_shared_tablet_finish_a_game(game, new_room, new_device):
    room = await new_room(game, rules=SHORT[game])
    tv = await (await new_device(TV)).visit(f"tv/{room.code}")
    phones = [await (await new_device()).join(room.code, name) for name in ("Ana", "Zé")]
    tablet = await (await new_device(TABLET)).join(room.code, "Tom")
    await tablet.tap("summary", "Add a player")
    await tablet.give_name("Meg")
    await tv.sees(".seat", "Meg")
    await room.done(room.host.control("start"))

    await play_out(*map(TouchPlayer, [*phones, tablet]))
    await room.host.until(lambda: room.host.state["status"] == "over")
    await tv.sees(".podium h1", room.host.state["seats"][room.host.view["winners"][0]]["name"])
    await tv.sees(".race")


@pytest.mark.parametrize("game", SHORT)
async def test_a_phone_and_a_shared_tablet_finish_a_game_with_motion_and_latency(
    game, new_room, new_device
):
    room = await new_room(game, SEATS_FOR_FEWEST_TURNS[game], rules=SHORT[game])
    phone = await new_device(motion=True, latency=0.3)
    tablet = await new_device(TABLET, motion=True, latency=0.3)
    await asyncio.gather(phone.enter(room, room.seats[0]), tablet.enter(room, *room.seats[1:]))
    players = []
    for device in (phone, tablet):
        await device.page.evaluate(_NOTICE_ANIMATIONS)
        players.append(PolitePlayer(device, players))
    await room.start()

    await play_out(*players)
    await room.host.until(lambda: room.host.state["status"] == "over")
    winner = room.host.state["seats"][room.host.view["winners"][0]]["name"]
    for player in players:
        assert player.made
        assert await player.device.page.evaluate("window.hasAnimated")
        await player.device.sees(".podium h1", winner)
        await player.device.lacks(".alert")


@pytest.mark.parametrize("game", SHORT)
async def test_n29_a_game_is_finished_by_keyboard_alone(game, new_room, new_device):
    rules = {**SHORT[game], "blank_cards": 288} if "blank_cards" in SHORT[game] else SHORT[game]
    room = await new_room(game, rules=rules)
    typists = [KeyboardPlayer(await new_device(TV, has_touch=False)) for _ in range(2)]
    await typists[0].device.enter(room, room.host)
    await typists[1].device.visit(room.code)
    for typist, name in zip(typists, ("Ana", "Zé"), strict=True):
        await typist.fill("[name=name]", name)
        await typist.press("form button")
        await typists[0].device.sees(".seat", name)
    await typists[0].press("[data-control=start]")

    await play_out(*typists)
    await room.host.until(lambda: room.host.view["winners"])


@pytest.mark.parametrize("game", SHORT)
async def test_two_taps_on_the_home_page_start_a_game_against_bots(game, new_device):
    phone = await (await new_device()).visit()
    await phone.tap(f"[data-game={game}] button", "Play against bots")
    await phone.tap("[name=play]")
    await phone.sees(".room-code")
    await play_out(TouchPlayer(phone))
    await expect(phone(".standings li")).to_have_count(3)
    await phone.sees(".podium h1", "win")

    await phone.tap(".next button:not(.primary)")
    await phone.sees(".roster")
    quick = ".player:first-child .no-token:nth-child(3):last-child, .place:has-text('/ 12')"
    await phone.sees(quick)


async def test_an_audience_plays_along_and_a_rematch_keeps_everyone(new_room, new_device):
    room = await new_room(players=6, rules={"tokens_to_win": 2, "steps_to_crown": 1})
    ana, zé = room.seats[:2]
    host = await (await new_device()).enter(room, room.host)
    tv = await (await new_device(TV)).visit(f"tv/{room.code}")
    player = await (await new_device()).enter(room, zé)
    pupil = await (await new_device()).visit(room.code)
    await pupil.sees(".card", "play along from the audience")
    await pupil.give_name("Lou")
    await tv.sees(".lobby", "1 in the audience")
    await room.start()

    await reach_for_seat_0(room, "question", lambda view: not is_for_token(view))
    option = right(ana)
    for device in (pupil, player):
        await device.shows(ana.state["seq"])
        await device.tap(f".option:has(.letter-{option})")
        await device.sees(".option.chosen:not(button)")
    await tv.sees(".votes", "2")
    await tv.lacks(".tallied")
    await room.done(ana.move(answer(option)))
    await tv.sees(".option.right.tallied", "2")
    await tv.sees(".leaderboard li", "Lou 1")
    await tv.sees(".player:has-text('Zé') .side-score", "1 right for fun")
    await pupil.sees(".leaderboard", "Your score: 1")
    await pupil.sees(".option.right .own")

    await steer(room, seat_0_wins, until=lambda view: view["winners"])
    await tv.sees(".awards", "Best out of turn: Zé")
    async with host.page.expect_download() as download:
        await host.tap("button", "Download the answers")
    with (await (await download.value).path()).open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
    assert "Lou" in str([book.get_sheet_by_name(name).to_python() for name in book.sheet_names])

    await host.tap("button", "Rematch")
    await player.sees(".round-board")
    await room.settle(int(await player("main").get_attribute("data-seq")))
    await steer(room, seat_0_wins, until=lambda view: view["winners"])
    await tv.sees(".tonight li:first-child", "2")
    await host.tap("button", "Play Situación Límite")
    for device in (tv, player, pupil):
        await device.sees(".track")
