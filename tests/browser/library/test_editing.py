"""Writing, editing and deleting cards and decks."""

from playwright.async_api import expect

from tests.browser.library.library_page import LibraryPage
from tests.decks.samples import as_csv
from tests.kit.browser import TV
from tests.kit.clients import WRITTEN
from tests.library.kit import (
    HEADER,
    Library,
    deck_path,
    fresh_name,
    keep_a_written_card,
    question,
    situation_file,
    sums,
    sums_file,
    void_a_question,
)


async def test_a_card_is_found_mended_and_translated(owner, library):
    row = ["Is a ñandú (rhea) a fish?", "Yes", "No", "", "", "A"]
    name = await library.add(as_csv([HEADER, *sums(30), row]).encode())
    await owner.open(deck=name)
    await owner.field("Search").fill("NANDU (")
    await owner.sees_right_answers("Yes")
    await owner.press("Edit")
    await owner.page.get_by_role("radio", name="B").check()
    await owner.field("Language").select_option("en")
    await owner.press("Translate into Spanish")
    await expect(owner.field("Question")).to_be_focused()
    await owner.write("Question", "¿El ñandú es un pez?", "Sí")
    await owner.press("Save")
    await owner.device.sees(".field-problem", "An option is empty")
    await owner.field("Option B").fill("No")
    await owner.press("Save")
    await owner.sees_right_answers("No")
    assert (await library.cards(name))[-1]["texts"] == {
        "en": {"text": row[0], "options": ["Yes", "No"]},
        "es": {"text": "¿El ñandú es un pez?", "options": ["Sí", "No"]},
    }


async def test_a_question_is_marked_for_young_children_and_keeps_its_regions(owner, library):
    name = await library.add(as_csv([[*HEADER, "Card regions"], [*sums(1)[0], "AR"]]).encode())
    await owner.open(deck=name)
    for label, marks in {"Easy, for ages 6 to 8": (1, True), "Hard": (3, None)}.items():
        await owner.press("Edit")
        await owner.field("Difficulty").select_option(label=label)
        await owner.press("Save")
        await owner.device.sees(".facts", f"{label} · Argentina")
        [card] = await library.cards(name)
        assert (card["difficulty"], card.get("young"), card["regions"]) == (*marks, ["AR"])


async def test_questions_are_written_into_a_new_deck(owner, library):
    await library.add(sums_file(1))
    await owner.open()
    await owner.press("Write a question")
    await owner.field("Deck").select_option(label="A new deck")
    await owner.field("Name of the deck").fill(name := fresh_name())
    await owner.write("Question", "Who bakes?", "Ana", "", "Zé")
    await owner.field("Category").select_option("art")
    await owner.press("Save and write another")
    await owner.device.sees(".field-problem", "No option is marked as right")
    await owner.page.get_by_role("radio", name="C").check()
    await owner.press("Save and write another")
    await owner.device.sees(".saved", "1 card saved")
    await expect(owner.field("Question")).to_have_value("")
    await owner.press("Add an option")
    await expect(owner.field("Option E")).to_be_focused()
    await owner.write("Question", "Which is a vowel?", *"bcdfe")
    await owner.page.get_by_role("radio", name="E").check()
    await owner.press("Save")
    await owner.is_at(name)
    await owner.sees_right_answers("Zé", "e")
    stored = [(card["category"], card["answer"]) for card in await library.cards(name)]
    assert stored == [("art", 1), ("art", 4)]


async def test_a_draft_outlasts_the_back_button_and_a_change_made_elsewhere(owner, library):
    name = await library.add(sums_file(2))
    first, _ = await library.cards(name)
    await owner.open(deck=name)
    await owner.press("Edit")
    await owner.field("Question").fill("Mine?")
    await owner.page.go_back()
    await owner.is_at(name)
    await owner.page.go_forward()
    await library.ask("PATCH", deck_path(name), json={"remove": [first["id"]]})
    await owner.press("Save")
    await owner.device.sees(".alert", "changed in another window")
    await owner.press("Save")
    await expect(owner.device(".asked")).to_have_text(["Mine?"])


async def test_a_card_and_then_the_deck_are_deleted_after_a_warning(owner, library):
    name = await library.add(sums_file(2))
    await owner.open(deck=name)
    for label in ("Edit", "Delete the card", "Delete the card"):
        await owner.press(label)
    await owner.sees_right_answers("It is 0")
    await owner.press("Delete the deck")
    await owner.press("Cancel")
    assert name in await library.names()
    await owner.press("Delete the deck")
    await owner.press("Delete the deck")
    await owner.is_at("Your own cards")
    assert name not in await library.names()


async def test_possible_mistakes_are_pointed_out(owner, library):
    row = ["Which is a colour?", "Red", "Dog", "dog", "Cat", "A"]
    await owner.open(deck=await library.add(as_csv([HEADER, *sums(1), row]).encode()))
    await owner.field("Show").select_option("mistakes")
    await owner.sees_right_answers("Red")
    await owner.device.sees(".remark", "Two options are the same")


async def test_a_built_in_deck_is_changed_in_a_copy(owner, library):
    await owner.open(deck="situations")
    await owner.device.sees(".card-item")
    await owner.device.lacks(".card-item button")
    await owner.press("Make a copy")
    await owner.press("Edit")
    await owner.press("Save")
    await owner.device.sees(".card-item")
    copy = await owner.device("h1").inner_text()
    assert await library.cards(copy) == await library.cards("situations")


async def test_n22_and_s3_what_tables_send_is_mended_and_kept(
    http, start_server, new_room, new_device
):
    server = await start_server()
    library = Library(http, server)
    name = await library.add(sums_file(12))
    text = await void_a_question(await (await new_room(players=2, on=server, decks=[name])).start())
    await keep_a_written_card(new_room, on=server)
    owner = await LibraryPage(await new_device(TV, on=server)).open()
    await expect(owner.device(".asked")).to_have_text([text, WRITTEN["text"]])

    await owner.press("Edit")
    await owner.field("Question").fill("Clearer?")
    await owner.press("Save")
    await owner.press("Keep in a deck")
    await owner.press("Save")
    await owner.device.sees(".deck-list", "Our situations")
    await owner.device.lacks(".asked")
    texts = [card["texts"]["und"]["text"] for card in await library.cards(name)]
    assert ("Clearer?" in texts, text in texts) == (True, False)
    assert [[*card["texts"].values()] for card in await library.cards("Our situations")] == [
        [WRITTEN]
    ]


async def test_what_tables_send_can_be_dismissed(http, start_server, new_room, new_device):
    server = await start_server()
    await void_a_question(await (await new_room(players=2, on=server)).start())
    await keep_a_written_card(new_room, on=server)
    owner = await LibraryPage(await new_device(on=server)).open()
    await owner.device.sees(".remark", "From “Built-in questions”")
    await owner.press("Remove the flag")
    await expect(owner.device(".asked")).to_have_text([WRITTEN["text"]])
    await owner.press("Throw away")
    await owner.device.sees("dialog", "gone for good")
    await owner.press("Throw away")
    await owner.device.lacks(".asked")
    assert await Library(http, server).inbox() == []


async def test_a_deck_is_played_from_its_own_view(owner, library):
    name = await library.add(sums_file(2))
    await owner.open(deck=name)
    await owner.press("Play")
    await owner.device.sees(".lobby summary", name)


async def test_each_problem_is_shown_at_its_field_until_it_is_mended(owner, library):
    await owner.open(deck=(name := await library.add(sums_file(1))))
    await owner.press("Write a question")
    await owner.write_question("x" * 441, "Lima", "Quito", " Lima ", "Quito")
    for label, problem, mend in (
        ("Question", "Shorten it to 440", "Which is Peru's capital?"),
        ("Option C", "The right answer appears twice", "Cusco"),
        ("Option D", "the same as another", "Tacna"),
    ):
        await owner.press("Save")
        await owner.sees_problem(label, problem)
        await owner.field(label).fill(mend)
        await expect(owner.field(label)).to_have_attribute("aria-invalid", "false")
    await owner.device.lacks("[role=alert]")
    assert len(await library.cards(name)) == 1


async def test_options_that_differ_only_in_spelling_are_saved_after_a_warning(owner, library):
    await owner.open(deck=await library.add(sums_file(1)))
    await owner.press("Write a question")
    await owner.write_question("How is it spelled?", "Perú", "peru")
    await owner.press("Save")
    await owner.sees_problem("Option B", "save again")
    await owner.press("Save")
    await owner.sees_right_answers("It is 0", "Perú")


async def test_a_card_of_unstated_language_is_not_translated_until_it_has_one(owner, library):
    name = await library.add(
        as_csv([HEADER, ["¿Quién hornea?", "Ana", "Zé", "", "", "A"]]).encode()
    )
    await owner.open(deck=name)
    await owner.press("Edit")
    await owner.press("Translate into English")
    await owner.write("Question", "Who bakes?", "Ana", "Zé")
    await owner.press("Save")
    await owner.sees_problem("Language", "Say which language this is")
    await owner.device("select:focus").select_option("es")
    await owner.press("Save")
    await owner.is_at(name)
    assert [*(await library.cards(name))[0]["texts"]] == ["es", "en"]


async def test_a_deck_is_renamed(owner, library):
    name, taken = await library.add(sums_file(2)), await library.add(sums_file(1))
    await owner.open(deck=name)
    await owner.press("Rename")
    await owner.field("Name of the deck").fill(taken)
    await owner.press("Save")
    await owner.sees_problem("Name of the deck", "Another deck has that name")
    await owner.field("Name of the deck").fill(new_name := f"Año 4 {fresh_name()}")
    await owner.press("Save")
    await owner.is_at(new_name)
    await owner.page.reload()
    await owner.sees_right_answers("It is 0", "It is 2")
    assert name not in await library.names()


async def test_a_voided_built_in_question_is_mended_or_retired_from_its_flag(
    http, start_server, new_room, new_device
):
    server = await start_server()
    library, room = Library(http, server), await (await new_room(players=2, on=server)).start()
    before = await library.cards("trivia")
    await void_a_question(room)
    owner = await LibraryPage(await new_device(on=server)).open()
    await owner.press("Edit")
    await owner.device("textarea").first.fill("Clearer?")
    await owner.press("Save")
    await owner.device.sees(".card-item:has-text('Mended by you')", "Clearer?")
    assert await library.inbox() == []
    await owner.press("Restore the original")
    await owner.device.lacks(".card-item")

    await void_a_question(room)
    await owner.open()
    await owner.press("Never ask it again")
    await owner.device.sees(".remark", "Retired")
    assert (len(await library.cards("trivia")), await library.inbox()) == (len(before) - 1, [])
    await owner.press("Restore the original")
    await owner.device.lacks(".card-item")
    assert (await library.cards("trivia"), await library.names()) == (
        before,
        ["trivia", "situations"],
    )


async def test_a_situation_has_two_to_four_options_on_screen_and_on_paper(owner, library):
    name = await library.add(situation_file())
    await owner.open(deck=name)
    await owner.press("Write a situation")
    await owner.write("Situation", "Would you rather…", "Fly")
    await owner.press("Save")
    await owner.sees_problem("Option B", "empty")
    await owner.field("Option C").fill("Swim")
    await owner.press("Save")
    await expect(owner.device(".card-item").last.locator("ol li")).to_have_text(["Fly", "Swim"])

    for label in ("Edit", "Add an option", "Add an option"):
        await owner.press(label)
    await expect(owner.device(".option-field")).to_have_count(4)
    await expect(owner.page.get_by_role("button", name="Add an option")).to_have_count(0)
    await owner.open(print=name)
    printed = owner.device(".half").filter(has_text="Would you rather").locator("li")
    await expect(printed).to_have_text(["Fly", "Swim"])


async def test_gift_is_exported_in_the_language_that_is_chosen(owner, library):
    card = question(0)
    card["texts"]["es"] = {"text": "¿Quién es?", "options": ["Ana", "Zé", "Tom", "Meg"]}
    deck = {"kind": "trivia", "name": fresh_name(), "cards": [card]}
    await library.ask("POST", "decks", json=deck)
    await owner.open(deck=deck["name"])
    await owner.press("Export")
    await owner.field("Language for Moodle, which takes only one").select_option("es")
    _, file = await owner.download("For Moodle (.gift)")
    lines = [line for line in file.decode().splitlines() if not line.startswith("//")]
    assert "¿Quién es?" in "".join(lines)
    assert "Who is" not in "".join(lines)
