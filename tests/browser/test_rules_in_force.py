"""Guests and the TV are told what the host has chosen, and the help is true for it."""

from playwright.async_api import expect

from tests.kit.browser import TV
from tests.kit.steering import SITUACION

RULES = ".rules-in-force li"


async def help_steps(device):
    """Open "How to play", and read each step's text by its title."""
    await device.tap("[name=help]")
    await device.sees("dialog .guide")
    titles, texts = [await device(f"dialog .guide {tag}").all_inner_texts() for tag in "bp"]
    return dict(zip(titles, texts, strict=True))


async def test_n39_guests_and_the_tv_see_each_rule_as_the_host_chooses_it(new_room, new_device):
    room = await new_room(players=2)
    phone = await (await new_device()).enter(room, room.seats[1])
    tv = await (await new_device(TV, "es")).visit(f"tv/{room.code}")
    await expect(phone(RULES)).to_have_text(
        [
            "6 characters to win",
            "3 steps to the crown",
            "Aids: one of each",
            "No duels",
            "First turn: 2 characters at most",
            "No timer",
        ]
    )

    rules = {"tokens_to_win": 2, "steps_to_crown": 1, "mode": "hard", "duels": True}
    await room.done(room.host.control("configure", rules={**rules, "answer_seconds": 20}))
    await expect(tv(RULES)).to_have_text(
        [
            "2 personajes para ganar",
            "1 paso hasta la corona",
            "Sin ayudas",
            "Con duelos",
            "20 s por jugada",
        ]
    )
    await phone.sees(RULES, "20 s for each move")


async def test_n39_a_latecomers_help_is_true_for_a_short_intermediate_game(new_room, new_device):
    rules = {"tokens_to_win": 3, "mode": "intermediate", "aids_per_token": 2, "answer_seconds": 600}
    room = await (await new_room(players=2, rules=rules)).start()
    phone = await (await new_device()).enter(room, await room.join("Bea", "audience"))

    steps = await help_steps(phone)

    assert steps["Collect characters"] == "The first to have 3 characters wins."
    assert steps["Aids"] == "You start with none, and draw 2 for each character you win."
    assert {"Timer", "Bomb", "Your first turn"} <= set(steps)
    assert "Duels" not in steps
    await phone.sees(f"dialog {RULES}", "600 s for each move")


async def test_n39_the_help_follows_the_house_rules_of_situacion(new_room, new_device):
    rules = {
        "track_length": 12,
        "blank_cards": 0,
        "reader_always_advances": True,
        "first_reader": 1,
    }
    room = await new_room(SITUACION, 2, rules=rules, family=False)
    phone = await (await new_device()).enter(room, room.seats[0])

    steps = await help_steps(phone)

    assert list(steps) == ["Draw a situation", "Guess", "Walk", "Win"]
    assert steps["Walk"].endswith("If nobody is right, the reader still moves one.")
    await expect(phone(f"dialog {RULES}")).to_have_text(
        [
            "12 squares to the flag",
            "No blank cards",
            "The reader always moves",
            "Zé reads first",
            "Grown-up cards too",
            "No timer",
        ]
    )
