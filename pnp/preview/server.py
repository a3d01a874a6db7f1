"""A small web server for this computer alone. It has three addresses, and none of them names a file."""

import json
import secrets
import sys
import threading
import time
from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from pnp import shipped
from pnp.findings import FileError, OptionError
from pnp.kit.workshop import Workshop
from pnp.language.catalogue import catalogue
from pnp.machine.disk import Disk
from pnp.options import Options
from pnp.press.paper import PAPERS
from pnp.preview.views import Views
from pnp.rulebook.templates import Templates

HOST = "127.0.0.1"
POLICY = "default-src 'none'; connect-src 'self'; img-src data:; style-src 'unsafe-inline'"
POLL = 0.012  # seconds between looks at the files
PATIENCE = 20.0  # seconds before a waiting page is answered anyway


class PreviewServer(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # where it would let two servers share a port

    def __init__(self, files: Sequence[str], options: Options, port: int) -> None:
        self.views, self.lock = Views(files), threading.Lock()
        self.workshop = Workshop(self.views.disk, options)
        self.views.disk.inputs.add(Path(options.theme))
        self.themes = list(dict.fromkeys([options.theme, *shipped.names("themes")]))
        self.papers = {self.workshop.paper.name: self.workshop.paper[:2]} | {
            name.title(): size for name, size in PAPERS.items()
        }
        self._chosen: dict[tuple[str, str], Workshop] = {}
        self._latest: tuple[str, bytes] = "", b""
        self.closing = threading.Event()
        try:
            super().__init__((HOST, port), _Handler)
        except OSError as problem:
            raise OptionError(
                f"port {port} cannot be used ({problem.strerror}): leave --port out to get a free one"
            ) from None
        self.url = f"http://{HOST}:{self.server_port}/"
        self.state({})  # the slow imports, before anybody is waiting

    def server_close(self) -> None:
        self.closing.set()
        with self.lock:  # no drawing outlives the server
            super().server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # a tab was closed
            super().handle_error(request, client_address)

    def choice(self, query: dict[str, str]) -> tuple[str, str]:
        theme, paper = query.get("theme", self.themes[0]), query.get("paper", next(iter(self.papers)))
        if theme not in self.themes or paper not in self.papers:
            raise OptionError("there is no such theme or paper")
        return theme, paper

    def chosen(self, query: dict[str, str]) -> Workshop:
        """Kept for a shipped theme, so that what was drawn in it is not drawn again."""
        theme, paper = key = self.choice(query)
        if key not in self._chosen or theme not in shipped.names("themes"):
            options = self.workshop.options.updated({"theme": theme, "paper": self.papers[paper]})
            self._chosen[key] = replace(self.workshop, options=options)
        return self._chosen[key]

    def version(self, query: dict[str, str]) -> str:
        return "/".join((self.views.fingerprint(), *self.choice(query)))

    def state(self, query: dict[str, str]) -> bytes:
        """The files as they are, once that differs from the version that the page has."""
        deadline = time.monotonic() + PATIENCE
        while (
            self.version(query) == query.get("after")
            and time.monotonic() < deadline
            and not self.closing.wait(POLL)
        ):
            pass
        time.sleep(POLL)  # a save is often several writes
        with self.lock:
            version = self.version(query)
            if version != self._latest[0] and not self.closing.is_set():
                self._latest = (
                    version,
                    json.dumps({"version": version, "files": self.views.state(self.chosen(query))}).encode(),
                )
            return self._latest[1]


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal stays quiet."""

    def do_GET(self) -> None:
        server = self.server
        # Another site can point its own name at 127.0.0.1, but cannot choose the Host that a browser sends.
        hosts = {f"{name}:{server.server_port}".removesuffix(":80") for name in (HOST, "localhost")}
        if self.headers.get("Host", "").lower() not in hosts:
            return self.refuse(HTTPStatus.FORBIDDEN, f"Open {server.url}")
        address = urlsplit(self.path)
        query = dict(parse_qsl(address.query))
        try:
            if address.path == "/":
                return self.page()
            if address.path == "/state":
                return self.answer(server.state(query), "application/json")
            if address.path == "/kit.pdf" and (index := query.get("file", "0")) in map(
                str, range(len(server.views.files))
            ):
                with server.lock:
                    kit = server.views.kit(int(index), server.chosen(query))
                if kit is None:
                    return self.refuse(HTTPStatus.CONFLICT, "Nothing is printed from a file with errors.")
                return self.answer(
                    kit[1],
                    "application/pdf",
                    {"Content-Disposition": f'attachment; filename="{kit[0]}-kit.pdf"'},
                )
        except (FileError, OptionError) as problem:
            return self.refuse(HTTPStatus.CONFLICT, str(problem))
        return self.refuse(HTTPStatus.NOT_FOUND, "There is no such page.")

    def page(self) -> None:
        server, nonce = self.server, secrets.token_hex(12)
        values = {"themes": server.themes, "papers": list(server.papers), "nonce": nonce}
        policy = f"{POLICY}; script-src 'nonce-{nonce}'"
        html = Templates(Disk(), server.workshop.options.templates, catalogue()).render(
            "preview.html.j2", values
        )
        self.answer(
            html.encode(errors="replace"), "text/html; charset=utf-8", {"Content-Security-Policy": policy}
        )

    def refuse(self, status: HTTPStatus, reason: str) -> None:
        self.answer(reason.encode(errors="replace"), "text/plain; charset=utf-8", status=status)

    def answer(
        self, body: bytes, kind: str, extra: dict[str, str] | None = None, status: HTTPStatus = HTTPStatus.OK
    ) -> None:
        self.send_response(status)
        headers = {
            "Content-Type": kind,
            "Content-Length": str(len(body)),
            "Cache-Control": "no-store",
            "X-Content-Type-Options": "nosniff",
        }
        for name, value in (headers | (extra or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
