"""Where phones can reach this computer (N13, N49)."""

import re
from collections.abc import Iterable
from ipaddress import ip_address, ip_network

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

_ONLY_THIS_COMPUTER = (
    "0.0.0.0/8",  # An adapter that has been given no address.
    "192.0.0.0/24",  # IPv4 that the system makes up on an IPv6-only network (RFC 7335).
    "198.18.0.0/15",  # What proxies such as Clash give their own adapter.
)
# VPNs borrow these, under any name. A few real networks do too, so they are still offered.
_SELDOM_AT_HOME = (
    "100.64.0.0/10",
    "192.0.2.0/24",
    "198.51.100.0/24",
    "203.0.113.0/24",
    "240.0.0.0/4",
)


def reachable(host: str, port: int) -> list[str]:
    """The URLs of a server that listens there, best first. Loopback is never one of them."""
    hosts = ranked(_adapters(with_ipv6=host == "::")) if host in EVERYWHERE else [host]
    return [url(each, port) for each in hosts if not is_loopback(each)]


def needs_ipv6(host: str) -> bool:
    """Whether a server that listens there misses the best network, which has only IPv6."""
    if host not in EVERYWHERE or host == "::":
        return False
    best = ranked(_adapters(with_ipv6=True))[:1]
    return any(map(_is_ipv6, best))


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Rank addresses: Wi-Fi, then cable, then a VPN. Those that no phone can reach are left out."""

    def rank(adapter: tuple[str, str]) -> tuple[bool, ...]:
        name, address = adapter
        return (
            bool(_VIRTUAL.search(name)),
            _is_ipv6(address),
            _is_within(address, _SELDOM_AT_HOME),
            not _WIRELESS.search(name),
            not address.startswith("192.168."),
        )

    usable = [
        (name, address)
        for name, address in adapters
        if not _INTERNAL.search(name) and _reaches_out(address)
    ]
    return list(dict.fromkeys(address for _, address in sorted(usable, key=rank)))


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if _is_ipv6(host) else f"http://{host}:{port}/"


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _is_ipv6(address: str) -> bool:
    return ":" in address


def _is_within(address: str, networks: Iterable[str]) -> bool:
    return any(ip_address(address) in ip_network(network) for network in networks)


def _reaches_out(address: str) -> bool:
    is_local = is_loopback(address) or ip_address(address).is_link_local
    return not (is_local or _is_within(address, _ONLY_THIS_COMPUTER))


def _adapters(*, with_ipv6: bool) -> list[tuple[str, str]]:
    """List adapters' names and addresses. IPv6, so hard to type, only stands in for IPv4."""
    found = []
    for adapter in ifaddr.get_adapters():
        addresses = [each.ip for each in adapter.ips if isinstance(each.ip, str)]
        if with_ipv6 and not any(map(_reaches_out, addresses)):
            addresses = [each.ip[0] for each in adapter.ips if isinstance(each.ip, tuple)]
        found += [(adapter.nice_name, address) for address in addresses]
    return found
