"""Going back into a frozen room, and playing on whatever its cards are."""

from tests.kit.clients import Client, Room
from tests.kit.steering import RIGHT, answer, towards

_OVERTAKEN = ("stale_prompt", "not_your_turn")


async def rejoin(http, server, stopped):
    host, *seats = stopped["tokens"]
    room = Room(http, server.url, stopped["code"], host)
    room.seats = [Client(room, token) for token in seats]
    await room.reconnect()
    return room


def good_move(seat):
    """Answer right, or else guess: today's built-in cards need not be those that were dealt."""
    options = [move["option"] for move in seat.state["moves"] if move["type"] == "answer"]
    if not options:
        return seat.state["moves"][0] if seat.view.get("question") else towards("over", seat)
    texts = seat.view["question"]["options"]
    return answer(next((each for each in options if texts[each].startswith(RIGHT)), options[0]))


async def play_on(room, until=lambda view: view["phase"] == "over", audience=()):
    """Make good moves, beside any bots. The audience votes only when it is waited for."""
    host = room.host
    while True:
        await room.settle(seq := max(each.state["seq"] for each in (host, *room.seats)))
        if until(host.view):
            return
        if seat := next(iter(_yet_to_pick(room) or room.awaited), None):
            reply = await seat.move(good_move(seat))
            assert reply["type"] == "ack" or reply["code"] in _OVERTAKEN, reply
            await room.settle(reply.get("seq", seq + 1))
        else:
            if "last_call" in host.state["room"]:
                await _vote(audience, seq)
            await room.settle(seq + 1)


async def _vote(audience, seq):
    for guest in audience:
        await guest.until(lambda guest=guest: guest.state["seq"] >= seq)
        for offer in guest.offered("vote")[:1]:
            await guest.request({"type": "control", "control": offer})


def _yet_to_pick(room):
    """A captain who has picked still has aids to use, so these go first."""
    return [each for each in room.awaited if each.state["moves"][0]["type"] in ("answer", "guess")]
