"""The page's scripts are served without their comments, and are otherwise the same."""

import json
import subprocess

import pytest

from sobremesa.web.assets import CLIENT, Assets
from tests.kit.commands import ROOT
from tests.kit.programs import program

COMPARE = """
const ts = require("typescript");
const compilerOptions = { removeComments: true, target: "esnext", module: "esnext" };
const code = (text) => ts.transpileModule(text, { compilerOptions, fileName: "a.js" }).outputText;
const scripts = Object.entries(JSON.parse(require("fs").readFileSync(0, "utf8")));
const changed = scripts.filter(([, [written, served]]) => code(written) !== code(served));
console.log(JSON.stringify(changed.map(([name]) => name)));
"""


def scripts_in(folder):
    """Each script as it is written and as it is served."""
    return {
        name: [(folder / name).read_text(encoding="utf-8"), asset.body.decode()]
        for name, asset in Assets(folder).files.items()
        if name.endswith(".js")
    }


def whose_code_differs(scripts):
    command, given = [program("node"), "--eval", COMPARE], json.dumps(scripts).encode()
    done = subprocess.run(command, input=given, cwd=ROOT, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)


@pytest.mark.slow
def test_scripts_lose_their_comments_and_keep_their_code_and_line_numbers():
    scripts = scripts_in(CLIENT)

    assert whose_code_differs(scripts) == []
    for written, served in scripts.values():
        assert "@param" not in served
        assert served.count("\n") == written.count("\n")


def test_a_string_that_looks_like_a_comment_would_be_found_out(tmp_path):
    (tmp_path / "glob.js").write_text('export const glob = "a/**/*.js and b/*/";', encoding="utf-8")

    assert whose_code_differs(scripts_in(tmp_path)) == ["glob.js"]


def test_a_style_sheet_comes_with_those_it_imports_and_without_comments(tmp_path):
    (tmp_path / "all.css").write_bytes(b'/* Both */@import "a.css";\n@import "b.css";')
    (tmp_path / "a.css").write_bytes(b"a {\n  top: 0; /* Why */\n}")
    (tmp_path / "b.css").write_bytes(b"b {}")

    assert Assets(tmp_path).files["all.css"].body == b"a {\ntop: 0; \n}\nb {}"


async def test_a_script_has_only_the_headers_that_it_needs_and_is_zipped_if_that_pays(http, server):
    async def headers_of(name):
        async with http.get(f"{server.url}assets/{Assets().build}/{name}") as response:
            return set(response.headers)

    needed = {"Cache-Control", "Content-Type", "Content-Length", "X-Content-Type-Options"}

    assert await headers_of("i18n/words.js") == needed
    assert await headers_of("ui/dom.js") == {*needed, "Content-Encoding", "Vary"}
