"""The package, installed outside the checkout and run from another folder."""

import sys
import zipfile

import pytest

from tests.kit.commands import ROOT, in_venv, new_venv, run


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    """Built from the source distribution, so a file that either one lacks is noticed."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--installer", "uv", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture
def installs_and_plays(tmp_path, start_server, new_room, http):
    async def check(requirement, game, rules):
        folder = new_venv(tmp_path / "venv", requirement)

        server = await start_server(command=[in_venv(folder, "sobremesa")])
        async with http.get(server.url, raise_for_status=True) as response:
            assert response.content_type == "text/html"
        room = await (await new_room(game, 3, on=server, rules=rules)).start()
        await room.play_to("over")
        assert room.host.view["winners"]

    return check


def test_the_wheel_holds_the_page_and_the_cards_and_no_tests(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
    source = ROOT / "src"
    page = [path for path in source.glob("sobremesa/client/**/[!.]*") if path.is_file()]
    cards = list(source.glob("sobremesa/decks/builtin/*/*.json"))

    assert page
    assert cards
    assert {path.relative_to(source).as_posix() for path in page + cards} <= names
    assert {name.split("/")[0] for name in names} == {
        "sobremesa",
        wheel.name.removesuffix("-py3-none-any.whl") + ".dist-info",
    }
    assert any(name.endswith("/LICENSE") for name in names)


async def test_a_game_is_played_on_the_wheel(installs_and_plays, wheel):
    await installs_and_plays(wheel, "preguntados", {"tokens_to_win": 2, "steps_to_crown": 1})


async def test_a_game_is_played_on_the_git_url(installs_and_plays, repository):
    await installs_and_plays(f"git+{repository.as_uri()}", "situacion-limite", {"track_length": 5})
