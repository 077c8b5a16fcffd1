"""What the routes of one server share."""

from aiohttp import web

from sobremesa.library.job_runner import JobRunner
from sobremesa.rooms.live.registry import Registry
from sobremesa.rooms.model.tokens import key_of
from sobremesa.web import addresses, limits
from sobremesa.web.assets import Assets
from sobremesa.web.messages import Restored
from sobremesa.web.picture_uploads import PictureUploads
from sobremesa.web.settings import Settings
from sobremesa.web.shutdown import Shutdown
from sobremesa.web.tunnel.tunnel import Tunnel


class Site:
    def __init__(self, registry: Registry, settings: Settings, owner_key: str, port: int) -> None:
        self.registry = registry
        self.store = registry.services.store
        self.catalog = registry.services.catalog
        self.settings = settings
        self.port = port
        self.owner_key = owner_key
        self.guest_key = key_of(f"guest of {owner_key}")[:10]
        """The key in the terminal's QR code, which shows its holder the rooms that are open."""
        self.tunnel = Tunnel()
        self.shutdown = Shutdown()
        self.restored: Restored | None = None
        """How the restoring of a backup went, if that is why the server has started again."""
        self.reached_at: set[str] = set()
        """The server's URLs at which another device has got through."""
        self.assets = Assets()
        self.library_worker = JobRunner()
        self.spreadsheet_worker = JobRunner()
        """Apart from the library's, so that a download and an import need not queue."""
        self.picture_uploads = PictureUploads()
        self.sockets: set[web.WebSocketResponse] = set()
        self.socket_limit = limits.SocketLimit(settings.max_sockets)
        self.socket_openings = limits.FewAtATime(limits.SOCKETS_OPENED_AT_ONCE)
        self.wrong_codes = limits.RateLimit(*limits.WRONG_CODES)
        self.wrong_codes_of_a_visitor = limits.RateLimit(*limits.WRONG_CODES_OF_A_VISITOR)
        self.wrong_codes_of_all_visitors = limits.TokenBucket(*limits.WRONG_CODES_OF_ALL_VISITORS)
        self.new_rooms = limits.RateLimit(*limits.NEW_ROOMS)
        self.arrivals = limits.RateLimit(*limits.ARRIVALS)
        self.downloads = limits.RateLimit(*limits.DOWNLOADS)
        self.pictures_of_a_token = limits.RateLimit(*limits.PICTURES_OF_A_TOKEN)
        self.pictures_of_an_address = limits.RateLimit(*limits.PICTURES_OF_AN_ADDRESS)
        self.reactions_of_a_token = limits.RateLimit(*limits.REACTIONS_OF_A_TOKEN)
        self.reactions_of_a_room = limits.RateLimit(*limits.REACTIONS_OF_A_ROOM)

    def urls(self) -> list[str]:
        """Where guests can reach the server, best first."""
        if self.settings.public_url:
            return [self.settings.public_url]
        return addresses.reachable(self.settings.host, self.port)

    async def close(self) -> None:
        """End the worker processes, and then the rooms."""
        for worker in (self.library_worker, self.spreadsheet_worker, self.picture_uploads.worker):
            await worker.close()
        await self.registry.close()


SITE = web.AppKey("site", Site)


def site_of(request: web.Request) -> Site:
    return request.config_dict[SITE]
