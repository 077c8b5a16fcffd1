"""A walk through every screen, on a player's phone and on the TV. `look` is called at each."""

from tests.kit.browser import SMALL_PHONE, TV
from tests.kit.clients import NAMES, WRITTEN
from tests.kit.slow_motion import next_beat, slow_motion
from tests.kit.steering import (
    miss,
    one_token_each,
    reach_for_seat_0,
    seat_0_wins,
    steer,
)

PARTS = {"doors": "trivia", "preguntados": "trivia", "situacion": "situations"}
"""The tour's methods, and the kind of deck that each plays with."""

DUELS = {"duels": True, "steps_to_crown": 2, "first_turn_cap": 1, "answer_seconds": 600}


def all_hold_a_token(view):
    return all(player["tokens"] for player in view["players"])


class Tour:
    def __init__(self, new_room, new_device, look, names=NAMES[:4], language="en", decks=None):
        self.new_room, self.new_device, self._look = new_room, new_device, look
        self.names, self.language = names, language
        self.decks = {"decks": decks} if decks else {}

    async def doors(self):
        guest = await self.new_device(SMALL_PHONE, self.language)
        await (await guest.visit_as_owner()).sees("footer a")
        await self._look("home", guest)
        await self._look("tv-home", await guest.visit("tv"))
        await (await guest.visit("NONE")).sees("[role=alert]")
        await self._look("no-such-room", guest)

        await self.sit_down("preguntados")
        await (await guest.visit(self.room.code)).tap("summary")
        await guest.give_name(self.names[0])
        await guest.sees(".alert")
        await self._look("door", guest)
        await guest.give_name("Lou")
        await guest.sees(".lobby")
        await self._look("lobby-guest", guest)
        await self.look("lobby")
        for fold in await self.phone("summary").all():
            await fold.tap()
        await self.phone.sees(".lobby-setup details:last-of-type .toggle")
        await self._look("lobby-unfolded", self.phone)
        await self.sheet("person", "button.seat")

        await self.room.done(self.room.host.control("start"))
        for name in ("menu", "host"):
            await self.sheet(name, f"[name={name}]")
        await self.sheet("invitation", ".room-code")
        await self.room.post("claims", seat=1)
        await self.room.done(self.room.host.control("pause"))
        await self.look("notices")

    async def preguntados(self):
        room = await self.sit_down("preguntados", rules={**DUELS, "tokens_to_win": 6})
        ana, both = room.seats[0], (self.phone, self.tv)
        await self.sheet("guide", "[name=help]")
        async with slow_motion(*both):
            await room.start()
            await self.look("opening", ".opening")
        await self.reach("spin")
        await self.reach("landed", all_hold_a_token)
        await room.done(ana.move({"type": "ask"}))
        await self.look("question")
        async with slow_motion(*both):
            await room.done(ana.move({"type": "aid", "aid": "bomb"}))
            await self.look("bomb", ".splash")
        await room.done(ana.move({"type": "aid", "aid": "double_chance"}))
        await room.done(ana.move(miss(ana)))
        await self.look("second-try")
        await room.done(ana.move(one_token_each(ana)))
        await reach_for_seat_0(room, "question")
        await self.vote(ana.view["question"])
        await room.done(ana.move(miss(ana)))
        await self.look("reveal")
        await steer(room, one_token_each, until=lambda view: view["question"] and view["active"])
        await self.look("playing-along")

        await self.reach("crown")
        await self.phone.tap("[name=challenge]")
        await self._look("challenge", self.phone)
        await room.done(ana.move(next(m for m in ana.state["moves"] if m["type"] == "challenge")))
        await self.look("duel")
        await steer(room, miss, until=lambda view: view["phase"] != "duel")
        await self.look("tiebreak")
        async with slow_motion(*both):
            await steer(room, miss, until=lambda view: view["phase"] != "tiebreak")
            await next_beat(*both, until=".splash .disc:not(.hue-duel)")
            await self.look("token", ".splash")
        await steer(room, seat_0_wins, until=lambda view: view["winners"])
        await self.look("recap", ".recap")

    async def situacion(self):
        rules = {"first_reader": 0, "blank_cards": 288, "answer_seconds": 600}
        room = await self.sit_down("situacion-limite", rules=rules)
        ana, both = room.seats[0], (self.phone, self.tv)
        await self.sheet("guide", "[name=help]")
        await room.start()
        await self.look("draw")
        await room.draw_until(ana, "write")
        await self.look("write")
        await room.draw_until(ana, "choose")
        await self.look("choose")
        await room.done(ana.move({"type": "choose", "option": 1}))
        await self.vote(ana.view["card"])
        for seat in room.seats[1:-1]:
            await room.done(seat.move({"type": "guess", "option": seat.state["seat"] % 2}))
        await self.look("guess")
        async with slow_motion(*both):
            await room.done(room.seats[-1].move({"type": "guess", "option": 3}))
            await next_beat(*both, until=".face-up")
            await self.look("turning-over", ".face-up")
            await next_beat(*both, until=".walking")
            await self.look("walking", ".walking")
        await self.look("reveal")

        tablet = await self.new_device(SMALL_PHONE, self.language)
        await room.draw_until(room.seats[1], "write")
        await room.done(room.seats[1].move({"type": "write", **WRITTEN}))
        await (await tablet.enter(room, *room.seats[1:3])).sees(".curtain")
        await self._look("curtain", tablet)
        await tablet.page.close()
        await room.play_to("over")
        await self.look("recap", ".recap")

    async def sit_down(self, game, **body):
        room = self.room = await self.new_room(game, **self.decks, **body)
        for name in self.names:
            await room.join(name)
        self.phone = await self.new_device(SMALL_PHONE, self.language)
        self.tv = await self.new_device(TV, self.language)
        await self.phone.enter(room, room.host, room.seats[0])
        await self.tv.visit(f"tv/{room.code}")
        return room

    async def reach(self, phase, check=lambda view: True):
        await reach_for_seat_0(self.room, phase, check)
        await self.look(phase)

    async def vote(self, card):
        for name in ("Bea", "Caio", "Dani"):
            guest = await self.room.join(name, "audience")
            await guest.control(
                "vote", number=card["number"], option=guest.offered("vote")[-1]["option"]
            )

    async def sheet(self, name, opener):
        await self.phone.tap(opener)
        await self.phone.sees("dialog")
        await self._look(name, self.phone)
        await self.phone.page.keyboard.press("Escape")
        await self.phone.lacks("dialog")

    async def look(self, name, sign=None):
        for device in (self.phone, self.tv):
            await (device.sees(sign) if sign else device.shows(self.room.host.state["seq"]))
        await self._look(name, self.phone, self.tv)
