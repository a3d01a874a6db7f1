"""A server in a thread, and a browser's tab on it."""

import base64
import http.client
import json
import os
import re
import socket
import threading
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit
from weakref import WeakSet

import pytest
from playwright.sync_api import expect

from pnp.findings import OptionError
from tests.helpers import ROOT
from tests.studio.lanes import Lanes

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
BLANK = "about:blank"
PATIENCE = 45_000  # milliseconds, for a machine that runs other tests too
expect.set_options(timeout=PATIENCE)
# The page's policy refuses any request to elsewhere. To hear of each of its hundred requests would be slow.
COMPLAINT = re.compile("Content Security|status of 500")
AWAIT = """async ([selector, pattern, patience]) => {
  const isThere = (element) => element && new RegExp(pattern).test(element.textContent);
  for (const end = Date.now() + patience; !isThere(document.querySelector(selector)) && Date.now() < end; )
    await new Promise((done) => setTimeout(done, 10));
}"""
MIDDLE = """async (number) => {
  const square = document.querySelector(`[data-square="${number}"]`);
  square.scrollIntoViewIfNeeded();
  await new Promise(requestAnimationFrame);
  const { x, y, width, height } = square.getBoundingClientRect();
  return [x + width / 2 - visualViewport.offsetLeft, y + height / 2 - visualViewport.offsetTop];
}"""


class Answer(NamedTuple):
    status: int
    body: bytes
    headers: dict

    @property
    def json(self):
        return json.loads(self.body.splitlines()[-1])


_last_port = 0
_left_open = []  # connections to servers that have stopped


def on_the_last_port(server_on):
    """Where that is free, since the browser has the page's hundred files from there in its cache."""
    global _last_port
    while _left_open:  # or a browser's spare one would still lead to the last server
        with suppress(OSError):
            _left_open.pop().shutdown(socket.SHUT_RDWR)
    try:
        server = server_on(_last_port)
    except OptionError:
        server = server_on(0)
    _last_port = server.server_port
    return server


class Served:
    def __init__(self, server):
        server.site.background = Lanes(server.site)
        server.get_app().config["SEND_FILE_MAX_AGE_DEFAULT"] = 3600  # the page's files stay as they are
        self.server, self.url, self.port = server, server.url, server.server_port
        self.thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        self.connections = WeakSet()
        server.verify_request = lambda connection, _: not self.connections.add(connection)

    def __enter__(self):
        self.thread.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def use_a_worker(self, lane):
        self.server.site.background.in_workers.add(lane)

    def stop(self):
        if self.thread.is_alive():
            self.server.shutdown()
            self.thread.join()
            self.server.server_close()
            _left_open.extend(self.connections)

    def ask(self, path, body=None, **headers):
        """As the page would, but for these headers. One that is None is left out."""
        own = {
            "Origin": self.server.address.rstrip("/"),
            "X-Token": self.server.token,
            "Content-Type": "application/json",
        }
        own |= {name.replace("_", "-"): value for name, value in headers.items()}
        data = body if body is None or isinstance(body, bytes) else json.dumps(body)
        connection = http.client.HTTPConnection(*self.server.server_address)
        try:
            sent = {name: value for name, value in own.items() if value is not None}
            connection.request("GET" if body is None else "POST", path, data, sent)
            response = connection.getresponse()
            return Answer(response.status, response.read(), dict(response.headers))
        finally:
            connection.close()

    def edit(self, kind, name, *edits, file=None, **headers):
        """Opens the file, unless it is given as it was opened, and saves these edits."""
        file = file or self.ask("/api/open", {"kind": kind, "name": name}).json
        body = {"kind": kind, "name": name, "content": file["content"], "edits": list(edits)}
        return self.ask("/api/edit", body, **headers)


class Visit:
    def __init__(self, page, url):
        self.page, self.faults = page, []
        own = f"http://{urlsplit(url).netloc}/"
        self.listeners = {
            "pageerror": lambda error: self.faults.append(error.stack or error.message),
            "dialog": lambda dialog: (self.faults.append(dialog.message), dialog.dismiss()),
            "framenavigated": lambda frame: frame.url.startswith(own) or self.faults.append(frame.url),
            "console": lambda said: (
                COMPLAINT.search(said.text) and self.faults.append(f"{said.location['url']}: {said.text}")
            ),
        }
        for event, listener in self.listeners.items():
            page.on(event, listener)
        page.set_default_timeout(PATIENCE)
        page.goto(url)

    def leave(self):
        """The page is left blank, for another visit."""
        while self.listeners:
            self.page.remove_listener(*self.listeners.popitem())
        self.page.goto(BLANK)
        self.page.unroute_all()

    def button(self, name, **how):
        return self.page.get_by_role("button", name=name, **how)

    def bide(self, selector, pattern=""):
        """Before an `expect` that may take a while, which would look seldom and describe the page each time."""
        self.page.evaluate(AWAIT, [selector, pattern, PATIENCE])

    def saved(self):
        self.bide("#saved", "^Saved$")
        expect(self.page.locator("#saved")).to_have_text("Saved")

    def fold(self, title):
        """One of Look and print's."""
        return self.page.get_by_text(title, exact=True)

    def download(self, button):
        with self.page.expect_download() as download:
            button.click()
        download.value.save_as(path := Path("downloads", download.value.suggested_filename))
        return path

    def touch(self, start, end=None, *, rest=0):
        """A finger, as the screen tells of it: down, resting for so many milliseconds, across, and up."""
        screen, end = self.page.context.new_cdp_session(self.page), end or start
        screen.send(
            "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [dict(zip("xy", start))]}
        )
        self.page.wait_for_timeout(rest)
        for share in (0.25, 0.5, 0.75, 1) if end != start else ():
            point = {axis: a + (b - a) * share for axis, a, b in zip("xy", start, end)}
            screen.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [point]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        screen.detach()

    def drop(self, target, path):
        """A file from the desktop."""
        transfer = self.page.evaluate_handle(
            """([name, data]) => {
              const transfer = new DataTransfer();
              transfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
              return transfer;
            }""",
            [Path(path).name, base64.b64encode(Path(path).read_bytes()).decode()],
        )
        target.dispatch_event("drop", {"dataTransfer": transfer})

    def check_access(self):
        """axe-core finds nothing, and nothing sticks out sideways."""
        assert self.page.evaluate(
            "document.documentElement.scrollWidth <= document.documentElement.clientWidth"
        )
        if not AXE.is_file():
            (pytest.fail if os.environ.get("CI") else pytest.skip)("axe-core is not installed: run npm ci")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
        violations = self.page.evaluate(
            "axe.run({preload: false, resultTypes: ['violations']}).then((results) => results.violations)"
        )
        assert [(each["id"], [node["html"][:120] for node in each["nodes"][:3]]) for each in violations] == []


class BoardTab:
    """A board's editor."""

    def __init__(self, visit):
        self.visit, self.page, self.button, self.saved = visit, visit.page, visit.button, visit.saved
        visit.bide('[data-square="1"]')
        self.square(1).wait_for()

    def square(self, number):
        return self.page.locator(f'[data-square="{number}"]')

    def middle(self, number):
        self.page.bring_to_front()  # a tab behind another takes a second over each frame
        return self.page.evaluate(MIDDLE, number)

    def drag(self, start, end, *, release=True):
        self.page.mouse.move(*self.middle(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.middle(end), steps=3)
        if release:
            self.page.mouse.up()

    def has(self, square, thing):
        """Waits until the page says so of that square, and all is saved."""
        self.visit.bide(f'[data-square="{square}"][aria-label*="{thing}"]')
        expect(self.square(square)).to_have_accessible_name(re.compile(re.escape(thing)))
        self.saved()
