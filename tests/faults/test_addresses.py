"""Which address the terminal's QR code holds (N13, N49)."""

import io
import sys

import ifaddr
import pytest
import segno

from sobremesa.cli import welcome
from sobremesa.rooms.live.registry import Registry
from sobremesa.rooms.live.services import Pace, Services
from sobremesa.storage.store import open_store
from sobremesa.web.settings import Settings
from sobremesa.web.site import Site

LINUX = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "br-3f2a9c1d7e55": "192.168.49.1",
    "tun0": "192.168.200.2",
    "wlp3s0": "10.0.0.23",
}
MACOS = {"lo0": "127.0.0.1", "utun4": "192.168.200.2", "en5": "169.254.7.7", "en0": "10.0.0.23"}
WINDOWS = {
    "Software Loopback Interface 1": "127.0.0.1",
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
    "TAP-Windows Adapter V9": "192.168.200.2",
    "Microsoft Wi-Fi Direct Virtual Adapter": "169.254.7.7",
    "Intel(R) Wi-Fi 6 AX201 160MHz": "10.0.0.23",
}
IPV6_ONLY_MAC = {"lo0": "127.0.0.1", "en0": "fe80::5 2001:db8::5 192.0.0.2", "utun0": "fe80::9"}


def adapter(name, addresses):
    ips = [ifaddr.IP((ip, 0, 0) if ":" in ip else ip, 24, name) for ip in addresses]
    return ifaddr.Adapter(name, name, ips)


@pytest.fixture
async def show(tmp_path, monkeypatch, capsys):
    """Returns the site of a computer with these adapters, and what its terminal shows."""

    def on_computer(adapters, **settings):
        found = [adapter(name, ["::1", *ips.split()]) for name, ips in adapters.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        site = Site(Registry(Services(store, Pace())), Settings(**settings), "the-key", 8600)
        welcome.show(site, saved_in="a folder")
        return site, capsys.readouterr().out

    async with open_store(tmp_path) as store:
        yield on_computer


def drawing_of(text):
    picture = io.StringIO()
    segno.make_qr(text).terminal(picture, compact=True, border=2)
    return picture.getvalue()


@pytest.mark.parametrize("adapters", [LINUX, MACOS, WINDOWS], ids=["Linux", "macOS", "Windows"])
async def test_n13_the_code_holds_the_wifi_address_and_the_vpn_is_offered_too(show, adapters):
    site, shown = show(adapters)

    assert site.urls() == ["http://10.0.0.23:8600/", "http://192.168.200.2:8600/"]
    assert drawing_of(f"http://10.0.0.23:8600/#guest={site.guest_key}") in shown
    assert "try http://192.168.200.2:8600/" in shown


@pytest.mark.parametrize(
    ("adapters", "host", "cause"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1"}, "0.0.0.0", "on no network"),
        (LINUX, "127.0.0.1", "because of --host"),
    ],
)
async def test_n13_where_no_phone_can_come_it_explains_and_shows_no_code(
    show, adapters, host, cause
):
    site, shown = show(adapters, host=host)

    assert site.urls() == []
    assert cause in shown
    assert "█" not in shown


@pytest.mark.parametrize(
    ("name", "address"),
    [("en0", "192.0.0.2"), ("wlan0", "192.0.0.4"), ("Meta", "198.18.0.1"), ("Wi-Fi", "0.0.0.0")],
)
async def test_n49_an_address_that_works_only_on_this_computer_is_left_out(show, name, address):
    site, _ = show({name: address, "eth0": "10.0.0.23"})

    assert site.urls() == ["http://10.0.0.23:8600/"]


@pytest.mark.parametrize(
    ("name", "address"), [("en0", "192.0.2.2"), ("nebula1", "100.64.0.7"), ("wlan0", "240.0.0.2")]
)
async def test_n49_an_address_that_no_home_gives_out_comes_after_the_cables(show, name, address):
    site, _ = show({name: address, "eth0": "10.0.0.23"})

    assert site.urls() == ["http://10.0.0.23:8600/", f"http://{address}:8600/"]


async def test_n49_on_an_ipv6_only_network_it_names_the_flag_that_lets_phones_in(show):
    site, shown = show(IPV6_ONLY_MAC)
    assert site.urls() == []
    assert "--host ::" in shown
    assert "on no network" not in shown

    site, shown = show(IPV6_ONLY_MAC, host="::")
    assert site.urls() == ["http://[2001:db8::5]:8600/"]
    assert drawing_of(f"http://[2001:db8::5]:8600/#guest={site.guest_key}") in shown
    assert "--host ::" not in shown


async def test_n49_a_vpn_does_not_hide_that_the_wifi_has_only_ipv6(show):
    adapters = {**IPV6_ONLY_MAC, "utun4": "100.64.0.7"}
    assert "--host ::" in show(adapters)[1]

    site, _ = show(adapters, host="::")
    assert site.urls() == ["http://[2001:db8::5]:8600/", "http://100.64.0.7:8600/"]


@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
async def test_n49_a_network_with_ipv4_too_is_offered_by_that_alone(show, host):
    site, shown = show({"en0": "2001:db8::5 10.0.0.23"}, host=host)

    assert site.urls() == ["http://10.0.0.23:8600/"]
    assert "--host ::" not in shown


async def test_n13_n15_a_chosen_interface_or_a_public_address_is_the_only_one(show):
    site, _ = show(LINUX, host="192.168.200.2")
    assert site.urls() == ["http://192.168.200.2:8600/"]

    site, shown = show(LINUX, public_url="https://example.com/juegos/")
    assert drawing_of(f"https://example.com/juegos/#guest={site.guest_key}") in shown
    assert "https://example.com/juegos/#owner=the-key" in shown
    assert "10.0.0.23" not in shown


async def test_n13_the_host_picks_another_address_for_every_screen(new_room):
    room = await new_room()
    screen = await room.watch()

    await room.done(room.host.control("share", address="http://192.168.200.2:8600/"))

    await screen.until(lambda: "address" in screen.state["room"])
    assert screen.state["room"]["address"] == "http://192.168.200.2:8600/"


@pytest.mark.skipif(sys.platform == "win32", reason="Its console is dark")
async def test_a_light_terminal_does_not_show_the_code_in_negative(show, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    _, shown = show(LINUX)

    rows = [line for line in shown.splitlines() if "█" in line]
    assert rows
    assert all(row.startswith("\x1b[97;40m") and row.endswith("\x1b[0m") for row in rows)
