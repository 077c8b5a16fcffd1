"""Bad settings get an objection that names the cause, in the language of whoever reads it."""

from playwright.async_api import expect

from tests.kit.api import store_deck
from tests.kit.steering import SITUACION, deck, known_deck, question

AS_PRINTED = {"duels": False, "all_play": False, "once_through": False, "tokens_to_win": 6}
PREGUNTADOS_CASES = [
    ({"duels": True}, "trivia", ["three players", "tres", "três"]),
    ({"duels": True, "all_play": True}, "trivia", ["no duels", "No hay duelos", "Não há duelos"]),
    ({"all_play": True, "once_through": True}, "trivia", ["most is 200", "es 200", "é 200"]),
    ({}, "only-art", ["on Science", "de Ciencia", "de Ciência"]),
    ({}, "eighteen", ["have 18", "hay 18", "há 18"]),
    ({"tokens_to_win": 1}, "eighteen", ["few questions on Art", "pocas preguntas", "poucas"]),
]
"""House rules, a deck, and what a table of two is then told in English, Spanish and Portuguese."""


async def test_each_objection_names_its_cause_in_three_languages(
    http, server, new_room, new_device
):
    card = {"id": "one", "texts": {"en": {"text": "It rains.", "options": [*"ABCD"]}}}
    await store_deck(http, server, deck("one-situation", [card], "situations"))
    await store_deck(http, server, deck("only-art", [question("Who", "art")]))
    await store_deck(http, server, known_deck("eighteen", each=3))
    room = await new_room(players=2)
    phones = [await new_device(language=language) for language in ("en", "es", "pt")]
    for phone in phones:
        await phone.enter(room, room.host)

    async def are_told(causes, **changes):
        await room.done(room.host.control("configure", **changes))
        for phone, cause in zip(phones, causes, strict=True):
            await phone.shows(room.host.state["seq"])
            await expect(phone(".lobby .notice")).to_contain_text(cause)

    for rules, name, causes in PREGUNTADOS_CASES:
        await are_told(causes, rules={**AS_PRINTED, **rules}, decks=[name])
    absent = ["first reader", "empez", "começ"]
    await are_told(absent, game=SITUACION, rules={"first_reader": 3})
    repeats = ["Situations will repeat", "Se repetirán situaciones", "As situações vão se repetir"]
    await are_told(repeats, rules={"first_reader": None, "blank_cards": 0}, decks=["one-situation"])

    await room.done(room.host.control("configure", teams=2, decks=["situations"]))
    await room.done(room.host.control("set_team", person=room.seats[1].person, seat=0))
    await are_told(["two teams", "dos equipos", "duas equipes"])
