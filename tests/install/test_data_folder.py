import sys

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere it would use the real folder")
async def test_with_no_flag_games_are_saved_in_the_users_data_folder(start_as_typed, tmp_path):
    flags = "--host", "127.0.0.1", "--port", "0", "--no-browser"

    server = await start_as_typed("serve", *flags, SOBREMESA_DATA="", XDG_DATA_HOME=str(tmp_path))

    assert str(tmp_path / "sobremesa") in server.output
    assert any((tmp_path / "sobremesa").iterdir())
