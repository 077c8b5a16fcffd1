"""The programs that the checks and the tests need besides Python: finding and installing them."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple


class Program(NamedTuple):
    title: str
    commands: tuple[str, ...]
    apt: str
    brew: str = ""
    winget: str = ""
    places: tuple[str, ...] = ()
    """Patterns of paths where it may be when it is not on PATH."""
    variable: str = ""
    """An environment variable that names it, and wins over the search."""
    website: str = ""
    """Where to get one that Debian has no package of."""

    def find(self) -> Path | None:
        chosen = os.environ.get(self.variable)
        candidates = [chosen] if chosen else [*self.commands, *self._in_usual_places()]
        return next((Path(path).absolute() for path in map(shutil.which, candidates) if path), None)

    def advice(self) -> str:
        if chosen := os.environ.get(self.variable):
            return f"${self.variable} is {chosen}, which is not a program."
        if self.website:
            return f"{self.title} is missing. Get it from {self.website} and put it on PATH."
        command = {
            "darwin": f"brew install {self.brew}",
            "win32": f"winget install {self.winget}",
        }.get(sys.platform, f"sudo apt-get install {self.apt}  (or your system's equivalent)")
        return f"{self.title} is missing. Install it with: {command}"

    def _in_usual_places(self) -> Iterator[str]:
        for place in self.places:
            path = Path(os.path.expandvars(place)).expanduser()
            if path.is_absolute():
                found = Path(path.anchor).glob(str(path.relative_to(path.anchor)))
                yield from sorted(map(str, found), reverse=True)


NODE = Program("Node.js", ("npm",), "npm", "node", "OpenJS.NodeJS.LTS")
GIT = Program("Git", ("git",), "git", "git", "Git.Git")
NGINX = Program("nginx", ("nginx",), "nginx", "nginx", "nginxinc.nginx", ("/usr/sbin/nginx",))
OPENSSL = Program(
    "OpenSSL",
    ("openssl",),
    apt="openssl",
    brew="openssl",
    winget="Git.Git",
    places=("$ProgramFiles/Git/usr/bin/openssl.exe",),
)
POSTGRESQL = Program(
    "PostgreSQL",
    ("initdb",),
    apt="postgresql",
    brew="postgresql@17",
    winget="PostgreSQL.PostgreSQL.17",
    places=(
        "/usr/lib/postgresql/*/bin/initdb",
        "/usr/pgsql-*/bin/initdb",
        "/opt/homebrew/opt/postgresql*/bin/initdb",
        "/usr/local/opt/postgresql*/bin/initdb",
        "$ProgramFiles/PostgreSQL/*/bin/initdb.exe",
    ),
)
BROWSER = Program(
    "A browser (Chromium, Chrome or Edge)",
    (
        "chromium-headless-shell",  # Chromium without its windows, which takes half the CPU.
        "chromium",
        "google-chrome",
        "google-chrome-stable",
        "microsoft-edge",
        "chromium-browser",
    ),
    apt="chromium-headless-shell",
    brew="--cask google-chrome",
    winget="Google.Chrome",
    places=(
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
        "$ProgramFiles/Google/Chrome/Application/chrome.exe",
        "$LocalAppData/Google/Chrome/Application/chrome.exe",
        "${ProgramFiles(x86)}/Google/Chrome/Application/chrome.exe",
        "${ProgramFiles(x86)}/Microsoft/Edge/Application/msedge.exe",
    ),
    variable="CHROMIUM",
)
FIREFOX = Program(
    "Firefox",
    ("firefox-esr", "firefox"),
    apt="firefox-esr",
    brew="--cask firefox",
    winget="Mozilla.Firefox",
    places=(
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        "$ProgramFiles/Mozilla Firefox/firefox.exe",
    ),
    variable="FIREFOX",
)
WEBKIT = Program("WebKitGTK's driver", ("WebKitWebDriver",), apt="webkit2gtk-driver")
XVFB = Program("Xvfb", ("Xvfb",), apt="xvfb")
DBUS = Program("D-Bus", ("dbus-daemon",), apt="dbus-daemon")
WINE = Program("Wine", ("wine",), apt="wine wine64")
MINGW = Program("MinGW's linker", ("x86_64-w64-mingw32-ld",), apt="binutils-mingw-w64-x86-64")
MICROMAMBA = Program("micromamba", ("micromamba",), apt="", website="https://mamba.readthedocs.io/")
ON_LINUX_ONLY = (WEBKIT, XVFB, DBUS, WINE, MINGW, MICROMAMBA) if sys.platform == "linux" else ()
FOR_SLOW_TESTS = (BROWSER, FIREFOX, GIT, NGINX, OPENSSL, POSTGRESQL, *ON_LINUX_ONLY)


def old_node_advice() -> str | None:
    """Say what to do if the Node.js on PATH is too old for the page's unit tests.

    They fail on its mock timers, which were still being mended in early releases of 20 and 22.
    """
    if not (node := shutil.which("node")):
        return None
    printed = subprocess.run([node, "--version"], capture_output=True, text=True, check=False)
    if not (found := re.match(r"v(\d+)\.(\d+)\S*", printed.stdout)):
        return None
    version = int(found[1]), int(found[2])
    if (20, 17) <= version < (21, 0) or version >= (22, 12):
        return None
    return (
        f"The page's tests need Node.js 22.12 or newer, or a 20 from 20.17 on. {node} is "
        f"{found[0]}: get a newer one from https://nodejs.org/ and put it first on PATH."
    )


def provide(programs: list[Program]) -> list[str]:
    """Put each on PATH or in its variable, installing it where we may. Advise on the rest."""
    absent = [each for each in programs if not each.find() and not os.environ.get(each.variable)]
    packages = [package for each in absent for package in each.apt.split()]
    if packages and _may_install():
        _install(packages)
    advice = []
    for program in programs:
        path = program.find()
        if not path:
            advice.append(program.advice())
        elif program.variable:
            os.environ[program.variable] = str(path)
        elif not shutil.which(path.name):
            os.environ["PATH"] += os.pathsep + str(path.parent)
    return advice


def _may_install() -> bool:
    return sys.platform == "linux" and os.geteuid() == 0 and bool(shutil.which("apt-get"))


def _install(packages: list[str]) -> None:
    print(f"Installing {', '.join(packages)} with apt-get...", flush=True)
    variables = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    apt = ["apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120"]
    with _no_services_start():
        for arguments in (["update"], ["install", "--yes", "--no-install-recommends", *packages]):
            subprocess.call([*apt, *arguments], env=variables, stdout=subprocess.DEVNULL)
    services = {NGINX.apt, POSTGRESQL.apt} & set(packages)
    if services and shutil.which("systemctl"):  # Or they would start with the next boot.
        subprocess.call(["systemctl", "--quiet", "disable", *services])


@contextmanager
def _no_services_start() -> Iterator[None]:
    """Keep Debian's packages from starting their services, since the tests run their own."""
    policy = Path("/usr/sbin/policy-rc.d")
    if policy.exists():
        yield
        return
    policy.write_text("#!/bin/sh\nexit 101\n", encoding="utf-8")
    try:
        policy.chmod(0o755)
        yield
    finally:
        policy.unlink()
