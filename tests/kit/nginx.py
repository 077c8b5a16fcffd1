"""A real nginx on loopback, which runs `deploy/nginx.conf` with TLS under /juegos/.

server = await start_server(*nginx.flags)
await nginx.start(server)
"""

import ssl
import subprocess
from pathlib import Path

from tests.kit.commands import ROOT
from tests.kit.programs import free_port, has_ipv6, program
from tests.kit.server import eventually

SHIPPED = ROOT / "deploy" / "nginx.conf"
_MAIN = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log access.log;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    include site.conf;
}
"""


class Nginx:
    """An nginx process. For a browser, map its `host` to loopback, and ignore TLS errors."""

    def __init__(self, folder: Path, host="127.0.0.1"):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.host = folder, host
        self.port, self.plain_port = free_port(), free_port()
        self.process = None
        self._program = program("nginx")
        wanted = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2"
        named = "-subj /CN=sobremesa -addext subjectAltName=IP:127.0.0.1,IP:::1"
        files = "-keyout privkey.pem -out fullchain.pem"
        arguments = f"{wanted} {named} {files}".split()
        subprocess.run(
            [program("openssl"), *arguments], cwd=folder, check=True, capture_output=True
        )

    @property
    def url(self):
        return f"https://{self.host}:{self.port}/juegos/"

    @property
    def flags(self):
        """What a server behind it is started with."""
        return "--public-url", self.url, "--trusted-proxy", "127.0.0.1"

    @property
    def trust(self):
        return ssl.create_default_context(cafile=self.folder / "fullchain.pem")

    async def start(self, *servers, websockets=True, idle_seconds=120):
        """Start it, or start it again with another set-up."""
        self.kill()
        upstream = "server 127.0.0.1:{} max_fails=0;"
        changes = {
            upstream.format(8600): " ".join(upstream.format(each.port) for each in servers),
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen [::]:80;": _ipv6_listen(self.plain_port),
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen [::]:443 ssl;": _ipv6_listen(f"{self.port} ssl"),
            "/etc/letsencrypt/live/example.com/": "",
            "proxy_read_timeout 120s": f"proxy_read_timeout {idle_seconds}s",
        }
        if not websockets:
            changes["proxy_set_header Upgrade $http_upgrade;"] = ""
            changes["proxy_set_header Connection $sobremesa_connection;"] = ""
        self._spawn(changes)
        # It writes this file once it is listening.
        pid = self.folder / "nginx.pid"
        await eventually(lambda: pid.exists() or self.process.poll() is not None)
        assert self.process.poll() is None, (self.folder / "error.log").read_text(encoding="utf-8")
        return self

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            (self.folder / "nginx.pid").unlink(missing_ok=True)

    def _spawn(self, changes):
        site = SHIPPED.read_text(encoding="utf-8")
        for old, new in changes.items():
            assert old in site, f"{SHIPPED} no longer says {old}"
            site = site.replace(old, new)
        (self.folder / "site.conf").write_text(site, encoding="utf-8")
        (self.folder / "nginx.conf").write_text(_MAIN, encoding="utf-8")
        where = ["-p", f"{self.folder}/", "-c", "nginx.conf", "-e", "error.log"]
        self.process = subprocess.Popen([self._program, *where])


def _ipv6_listen(port):
    return f"listen [::1]:{port};" if has_ipv6() else ""
