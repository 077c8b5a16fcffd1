"""The pages on running a server, and the files in deploy/, say what the server does."""

import re
import shlex
import sys

import pytest
import typer.main

from sobremesa.cli import app
from sobremesa.library.pictures import DAYS_UNUSED
from sobremesa.rooms.saved import kept_reports
from sobremesa.rooms.saved.snapshots import DAYS_KEPT, DAYS_WITH_WRITTEN_CARDS
from tests.kit.api import ask, bearing
from tests.kit.commands import ROOT, run, sobremesa
from tests.kit.manual import commands, examples, page
from tests.kit.postgres import PASSWORD
from tests.kit.programs import program
from tests.kit.server import Server

HOSTING, SERVERS = page("hosting.md"), page("servers.md")
FLAGS = typer.main.get_command(app).commands["serve"].params
ON_LOOPBACK = {"SOBREMESA_HOST": "127.0.0.1", "SOBREMESA_PORT": "0", "SOBREMESA_NO_BROWSER": "1"}
STAND_INS_FOR_ROOTS_COMMANDS = """
useradd() { :; }
systemctl() { :; }
python3() { mkdir -p "$3/bin" && printf '#!/bin/sh\\n' > "$3/bin/pip" && chmod +x "$3/bin/pip"; }
"""

needs_a_shell = pytest.mark.skipif(sys.platform == "win32", reason="It runs a shell script")


def test_the_page_lists_every_flag_with_its_default():
    rows = dict(re.findall(r"^\| `(--[a-z-]+)` \|.*\|(.*)\|$", SERVERS, re.MULTILINE))

    assert list(rows) == [flag.opts[0] for flag in FLAGS]
    for flag in FLAGS:
        if type(flag.default) in (int, float):
            assert rows[flag.opts[0]].strip() == f"{flag.default:,g}"


def test_the_page_says_how_long_rooms_pictures_and_reports_are_kept():
    days = map(int, re.findall(r"(\d+) days", HOSTING))
    unfinished, otherwise, written, pictures, reports = days

    assert {"playing": unfinished, "lobby": otherwise, "over": otherwise} == DAYS_KEPT
    assert written == DAYS_WITH_WRITTEN_CARDS
    assert pictures == DAYS_UNUSED
    assert reports == kept_reports.DAYS_KEPT
    assert (
        f"{kept_reports.MAX_REPORTS:,} of them, and {kept_reports.MAX_BYTES / 1e6:g} MB" in SERVERS
    )


@pytest.mark.parametrize("name", ["Dockerfile", "compose.yaml", "sobremesa.service"])
def test_the_deployments_set_only_variables_that_the_server_reads(name):
    named = set(re.findall(r"SOBREMESA_\w+", (ROOT / "deploy" / name).read_text(encoding="utf-8")))

    assert named
    assert named <= {flag.envvar for flag in FLAGS}


async def test_the_commands_run_in_order(start_as_typed, postgres_url, tmp_path):
    address = postgres_url.replace(f":{PASSWORD}", "")
    variables = {**ON_LOOPBACK, "SOBREMESA_DATA": str(tmp_path / "data"), "PGPASSWORD": PASSWORD}
    keys = []

    for _, *words in commands("far-away.md", "sobremesa") + commands("servers.md", "sobremesa"):
        arguments = [address if word.startswith("postgresql://") else word for word in words]
        if arguments[0] == "serve":
            server = await start_as_typed(*arguments, **variables)
            keys += re.findall(r"#owner=(\S+)", server.output)
            await server.stop()
        else:
            await sobremesa(*arguments, cwd=tmp_path, **variables)

    first, after_backup_restore_and_transfer = keys
    assert first == after_backup_restore_and_transfer


@needs_a_shell
async def test_the_unit_as_installed_serves_its_owner(start_as_typed, http, tmp_path):
    def rooted(text):
        return re.sub(r"(?<=[ =])(?=/(etc|opt|var)/)", lambda _: str(tmp_path), text)

    program("openssl")
    [script] = [each for each in examples("servers.md") if "systemctl" in each]
    assert re.findall(r"(?<= )/(?!etc/|opt/)\S+", script) == ["/dev/null"]
    (units := tmp_path / "etc/systemd/system").mkdir(parents=True)
    run("sh", "-ec", STAND_INS_FOR_ROOTS_COMMANDS + rooted(script), cwd=ROOT)

    unit = rooted((units / "sobremesa.service").read_text(encoding="utf-8"))
    [command], lines, [file] = (
        re.findall(rf"^{name}=(.*)", unit, re.MULTILINE)
        for name in ("ExecStart", "Environment", "EnvironmentFile")
    )
    assignments = " ".join([*lines, (tmp_path / file).read_text(encoding="utf-8")])
    variables = dict(each.split("=") for each in assignments.split())
    installed, *arguments = shlex.split(command)
    server = await start_as_typed(*arguments, **variables | ON_LOOPBACK)
    owner = bearing(variables["SOBREMESA_OWNER_KEY"])
    _, about = await ask(http, "GET", f"{server.url}juegos/api/server", headers=owner)

    assert (tmp_path / installed).with_name("pip").exists()
    assert about["addresses"] == ["https://example.com/juegos/"]
    assert about["data_folder"] == str(tmp_path / "var/lib/sobremesa")


@needs_a_shell
async def test_the_zips_launcher_runs_its_examples(tmp_path, monkeypatch):
    """The launcher is the zip's, around the tests' own Python."""
    monkeypatch.syspath_prepend(ROOT / "scripts")
    from bundling import launcher, targets

    [linux] = [target for target in targets.TARGETS if target.system == "linux"]
    python = tmp_path / "Sobremesa/program" / linux.python
    python.parent.mkdir(parents=True)
    python.write_text(f'#!/bin/sh\nexec "{sys.executable}" "$@"\n', encoding="utf-8")
    launcher.write(tmp_path / "Sobremesa", linux)
    serving, backing_up = commands("bundles.md", "Sobremesa/Sobremesa.sh")
    server = Server(tmp_path, command=["sh"])
    variables = {**ON_LOOPBACK, "SOBREMESA_DATA": str(server.data)}
    server.invocation = lambda: (serving, variables)

    try:
        await server.start()
        run("sh", *backing_up, cwd=tmp_path, **variables)
    finally:
        server.kill()

    assert (tmp_path / "games.db").read_bytes().startswith(b"SQLite format 3")


@needs_a_shell
def test_the_benchmark_runs_its_shortest_part():
    [(_, *arguments)] = commands("performance.md", ".venv/bin/python")

    printed = run(sys.executable, *arguments, "--quick", "--only", "teams", cwd=ROOT).stdout

    assert "people in six teams" in printed
