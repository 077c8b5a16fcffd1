"""Where phones can reach this computer (N13)."""

import re
from collections.abc import Iterable
from ipaddress import ip_address

import ifaddr

EVERYWHERE = ("0.0.0.0", "::", "")
"""The hosts that stand for every interface."""

# Only containers and virtual machines on this computer are behind these.
_INTERNAL = re.compile(
    r"^(docker|br-[0-9a-f]{12}|veth(?!ernet)|virbr|lx[cd]br|cni|podman|vmnet|vboxnet)"
    r"|vmware virtual|virtualbox host",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(
    r"^(br-|bridge|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|vpn|virtual|hyper-v|vethernet|tailscale|wireguard|zerotier|nordlynx|tunnel",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


def reachable(host: str, port: int) -> list[str]:
    """The URLs of a server that listens there, best first. Loopback is never one of them."""
    hosts = ranked(_adapters()) if host in EVERYWHERE else [host]
    return [url(each, port) for each in hosts if not is_loopback(each)]


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Rank addresses: Wi-Fi, then cable, then a VPN. Those of containers are left out."""

    def rank(adapter: tuple[str, str]) -> tuple[bool, bool, bool]:
        name, address = adapter
        is_home = address.startswith("192.168.")
        return bool(_VIRTUAL.search(name)), not _WIRELESS.search(name), not is_home

    usable = [
        (name, address)
        for name, address in adapters
        if not (_INTERNAL.search(name) or ip_address(address).is_link_local)
    ]
    return list(dict.fromkeys(address for _, address in sorted(usable, key=rank)))


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _adapters() -> list[tuple[str, str]]:
    return [
        (adapter.nice_name, each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
