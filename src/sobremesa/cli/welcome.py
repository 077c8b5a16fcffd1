"""What the terminal shows once the server is up."""

import io
import os
import sys
import threading
import webbrowser
from urllib.parse import quote

import segno

from sobremesa.web import addresses
from sobremesa.web.site import Site


def show(site: Site, saved_in: str) -> None:
    print(f"Sobremesa is ready at {_own_url(site)}\n")
    needs_ipv6 = not site.settings.public_url and addresses.needs_ipv6(site.settings.host)
    if urls := site.urls():
        print(_qr_code(f"{urls[0]}#guest={site.guest_key}"))
        where = "" if site.settings.public_url else " on the same Wi-Fi"
        print(f"\nGuests{where} scan this code, or type {urls[0]}")
        if urls[1:]:
            print(f"If that does not open, try {' or '.join(urls[1:])}")
    elif addresses.is_loopback(site.settings.host):
        print("Only this computer can join, because of --host. Leave it out to let phones in.")
    elif not needs_ipv6:
        print("This computer is on no network, so phones cannot join yet. Connect it to Wi-Fi or")
        print("to a phone's hotspot; no internet is needed. You can already play on this screen.")
    if needs_ipv6:
        print("This network has only IPv6. To let its phones in, start again with: --host ::")
    if not site.settings.owner_key:
        print(f"\nYour own link, which also opens the deck library: {_owner_url(site)}")
    print(f"Games are saved as you play, in {saved_in}")
    print("Press Ctrl-C to stop.", flush=True)


def open_browser(site: Site) -> None:
    # With no screen, Python would start a text browser in this very terminal.
    if sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ):
        threading.Thread(target=webbrowser.open, args=[_owner_url(site)], daemon=True).start()


def _qr_code(text: str) -> str:
    picture = io.StringIO()
    segno.make_qr(text).terminal(picture, compact=True, border=2)
    lines = picture.getvalue().splitlines()
    # It is drawn for a dark terminal, and not every camera reads the negative that a light one
    # shows. The Windows console is dark already, and may print colours as text.
    if sys.stdout.isatty() and sys.platform != "win32":
        lines = [f"\x1b[97;40m{line}\x1b[0m" for line in lines]
    return "\n".join(lines)


def _own_url(site: Site) -> str:
    host = site.settings.host
    return addresses.url("localhost" if host in addresses.EVERYWHERE else host, site.port)


def _owner_url(site: Site) -> str:
    """Make the owner's link. Its key is in the fragment, which is never sent or logged."""
    return f"{site.settings.public_url or _own_url(site)}#owner={quote(site.owner_key, safe='')}"
