"""A second double-click, which is a second `serve --reuse`."""

import asyncio
import re
import sys

import pytest

from sobremesa.storage.sqlite.lock import sole_use
from tests.kit.commands import complaint, sobremesa
from tests.kit.server import OWNER_KEY, SOBREMESA, eventually

ANYWHERE = "--host", "127.0.0.1", "--port", "0"


@pytest.mark.skipif(sys.platform == "win32", reason="Its stand-in for a browser is a shell script")
async def test_it_opens_the_running_server_as_its_owner(start_as_typed, tmp_path):
    first = await start_as_typed(*ANYWHERE, "--no-browser", "--reuse")
    (browser := tmp_path / "browser").write_text('#!/bin/sh\necho "$1" >"$0.log"\n', "utf-8")
    browser.chmod(0o755)

    said = await sobremesa(*ANYWHERE, "--reuse", "--data", first.data, BROWSER=str(browser))

    link = re.search(r"\S+#owner=\S+", first.output)[0]
    assert (tmp_path / "browser.log").read_text(encoding="utf-8") == f"{link}\n"
    assert said.startswith(f"Sobremesa is already running at {first.url}\n")
    assert "Stopped" not in said
    assert first.process.poll() is None
    assert (first.data / "running.json").stat().st_mode & 0o077 == 0


async def test_serve_alone_still_fails_and_a_given_key_is_never_written_down(start_server):
    first = await start_server()
    again = *ANYWHERE, "--no-browser", "--data", first.data

    assert "already running on the data folder" in complaint(*SOBREMESA, *again)
    assert OWNER_KEY not in await sobremesa(*again, "--reuse", SOBREMESA_OWNER_KEY=OWNER_KEY)
    assert OWNER_KEY not in (first.data / "running.json").read_text(encoding="utf-8")


async def test_after_a_crash_it_waits_for_whoever_has_the_folder_and_then_serves(start_server):
    server = await start_server("--reuse")
    server.kill()

    with sole_use(server.data):
        starting = asyncio.create_task(server.start())
        await asyncio.sleep(0)  # Its log is begun afresh.
        await eventually(lambda: "Waiting for it" in server.output)
        assert not starting.done()

    await starting
    assert "already running" not in server.output


async def test_of_two_at_the_same_moment_one_serves_and_the_other_leads_to_it(tmp_path):
    async def start():
        flags = *ANYWHERE, "--no-browser", "--reuse", "--data", tmp_path / "shared"
        return await asyncio.create_subprocess_exec(
            *SOBREMESA, *flags, stdout=asyncio.subprocess.PIPE
        )

    pair = await asyncio.gather(start(), start())
    try:
        lines = sorted([(await each.stdout.readline()).decode() for each in pair])
        await eventually(lambda: any(each.returncode == 0 for each in pair))
    finally:
        for each in pair:
            if each.returncode is None:
                each.kill()
            await each.wait()

    url = lines[0].split()[-1]
    assert lines == [f"Sobremesa is already running at {url}\n", f"Sobremesa is ready at {url}\n"]
