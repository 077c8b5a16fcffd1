"""Pictures in the library: taking them in, keeping them while they are used, and no longer."""

import io
import json
import time

import pytest

from sobremesa.decks.limits import MAX_PICTURE_FILE_BYTES
from sobremesa.library.pictures import DAYS_UNUSED
from sobremesa.storage.backups import back_up, restore_folder
from sobremesa.storage.store import open_store
from tests.kit.commands import sobremesa
from tests.kit.pictures import (
    assert_upright_and_bare,
    claiming_to_be,
    data_uri,
    drawing,
    sideways_photo,
)
from tests.library.kit import Library, deck_path, fresh_name, question, sums_file, void_a_question


async def addresses(library, name):
    return [card.get("picture") for card in await library.cards(name)]


async def stored_after_tidying(server, database, *, days_later=0, rooms_expired=False):
    """The addresses that are left after what the server does every hour."""
    now = int(time.time()) + days_later * 24 * 3600
    async with open_store(server.data, database) as store:
        if rooms_expired:
            await store.rooms.expire(2**40)
        await store.decks.drop_unused(before=now)
        await store.pictures.drop_unused(now)
        return set(await store.pictures.sizes())


async def test_an_upload_is_prepared_and_stored_once(own_library, own_server, database):
    first, again = [await own_library.ask("POST", "pictures", data=sideways_photo()) for _ in "12"]
    assert first == again
    assert_upright_and_bare(await own_library.picture(first["picture"]))
    for name in ("one", "two"):
        cards = [question(n, picture=first["picture"]) for n in range(2)]
        await own_library.ask(
            "POST", "decks", json={"kind": "trivia", "name": name, "cards": cards}
        )
    assert await stored_after_tidying(own_server, database) == {first["picture"]}


async def test_a_refused_upload_is_named_and_stores_nothing(own_library, own_server, database):
    refusals = {
        b"": (400, "not_a_picture"),
        b"<svg xmlns='http://www.w3.org/2000/svg'/>": (400, "not_a_picture"),
        sideways_photo()[:2000]: (400, "bad_picture"),
        claiming_to_be(9000, 9000): (400, "too_many_pixels"),
        bytes(MAX_PICTURE_FILE_BYTES + 1): (413, "picture_too_large"),
    }
    for data, refusal in refusals.items():
        assert await own_library.refusal("POST", "pictures", data=io.BytesIO(data)) == refusal
    as_guest = await own_library.refusal("POST", "pictures", data=drawing(), headers={})
    assert as_guest == (401, "owner_only")
    assert await stored_after_tidying(own_server, database) == set()


async def test_an_upload_that_no_card_takes_goes_after_a_week(own_library, own_server, database):
    address = (await own_library.ask("POST", "pictures", data=drawing()))["picture"]
    for days, left in ((DAYS_UNUSED - 1, {address}), (DAYS_UNUSED + 1, set())):
        assert await stored_after_tidying(own_server, database, days_later=days) == left
    deck = {"kind": "trivia", "name": "late", "cards": [question(0, picture=address)]}
    assert await own_library.refusal("POST", "decks", json=deck) == (400, "picture_gone")


async def test_a_picture_goes_with_the_last_card_that_has_it_and_a_copy_keeps_it(own_library):
    library = own_library
    name = await library.add_with_pictures(*map(drawing, range(3)))
    edited, replaced, deleted = await addresses(library, name)
    deck = (await library.ask("GET", deck_path(name)))["deck"]
    await library.ask("POST", "decks", json={**deck, "name": "copy"})
    await library.ask("DELETE", deck_path(name))
    assert all([await library.picture(each) for each in await addresses(library, "copy")])

    await library.ask("PATCH", "decks/copy", json={"put": [question(0)]})
    assert await library.picture(edited) is None
    file = json.dumps({**deck, "cards": deck["cards"][2:]})
    await library.ask("PUT", "decks/copy?replace=true", data=file)
    assert (await library.picture(replaced), bool(await library.picture(deleted))) == (None, True)
    await library.ask("DELETE", "decks/copy")
    assert await library.picture(deleted) is None


async def test_a_game_in_play_keeps_its_pictures_and_then_a_flag_keeps_one(
    own_library, own_server, database, new_room
):
    name = await own_library.add_with_pictures(*map(drawing, range(12)))
    cards = await own_library.cards(name)
    room = await (await new_room(players=2, on=own_server, decks=[name])).start()
    await own_library.ask("PUT", deck_path(name) + "?replace=true", data=sums_file(1))
    assert all([await own_library.picture(card["picture"]) for card in cards])

    text = await void_a_question(room)
    await own_server.stop()
    [flagged] = [card["picture"] for card in cards if card["texts"]["en"]["text"] == text]
    left = await stored_after_tidying(own_server, database, days_later=2, rooms_expired=True)
    assert left == {flagged}


async def test_pictures_come_back_from_a_backup(
    own_library, own_server, database, http, start_server, tmp_path
):
    name = await own_library.add_with_pictures(sideways_photo())
    await back_up(own_server.data, database, tmp_path / "backup.db", replace=False)
    await (restored := await start_server()).stop()
    restore_folder(tmp_path / "backup.db", restored.data)
    library = Library(http, await restored.start())
    assert_upright_and_bare(await library.picture(*await addresses(library, name)))


async def test_an_export_comes_back_whole_or_says_what_it_left_out(own_library):
    library = own_library
    name = await library.add_with_pictures(drawing(), sideways_photo())
    cards = await library.cards(name)
    for extension in ("csv", "xlsx", "gift", "zip"):
        file = await library.ask("GET", f"{deck_path(name)}/export.{extension}")
        left_out = library.headers.get("Sobremesa-Pictures-Left-Out")
        assert left_out == (None if extension == "zip" else "2")
    await library.ask("DELETE", deck_path(name))
    assert await library.cards(await library.add(file)) == cards
    assert_upright_and_bare(await library.picture(cards[1]["picture"]))


@pytest.mark.slow
async def test_the_commands_take_pictures_in_and_give_them_back(tmp_path, database):
    async def deck(*arguments):
        where = ["--database", database] if database else []
        return await sobremesa("deck", *arguments, "--data", "data", *where, cwd=tmp_path)

    (tmp_path / "quiz/fotos").mkdir(parents=True)
    (tmp_path / "quiz/fotos/baby.jpg").write_bytes(sideways_photo())
    cards = [question(0, picture="fotos/baby.jpg"), question(1, picture=data_uri(drawing()))]
    file = {"format": "sobremesa-deck/1", "kind": "trivia", "name": "family", "cards": cards}
    (tmp_path / "quiz/deck.json").write_text(json.dumps(file))
    await deck("import", "quiz/deck.json")
    shown = json.loads(await deck("show", "family"))
    assert [card["picture"][:11] for card in shown["cards"]] == ["data:image/"] * 2

    for export in ("out.json", "out.zip"):
        await deck("export", "family", export)
        await deck("delete", "family")
        await deck("import", export)
        assert json.loads(await deck("show", "family")) == shown


async def test_an_import_takes_the_pictures_that_were_uploaded_for_its_cards(library):
    file, name = sums_file(2), fresh_name()
    first, _ = (await library.ask("POST", "preview", data=file))["deck"]["cards"]
    address = (await library.ask("POST", "pictures", data=drawing()))["picture"]

    def request(picture, length=None):
        added = json.dumps({first["id"]: picture}).encode()
        return {"data": added + file, "params": {"pictures_length": length or len(added)}}

    for wrong, code in (
        (request("ana.png"), "bad_request"),
        (request(address, 5), "bad_request"),
        (request(address, -1), "bad_request"),
        (request(f"pictures/{'0' * 32}.png"), "picture_gone"),
    ):
        assert (await library.refusal("PUT", deck_path(name), **wrong))[1] == code
    await library.ask("PUT", deck_path(name), **request(address))
    assert [card.get("picture") for card in await library.cards(name)] == [address, None]
