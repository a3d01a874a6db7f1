import base64
import http.client
import io
import json
import os
import threading
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pnp.preview.server import PreviewServer

from pnp.options import Options
from tests.helpers import sizes, write

BOARD = "size: 30\nladders: {4: 14}\nsnakes: {16: 6}\n"


@pytest.fixture
def server():
    files = [write("b.yaml", BOARD), write("d.csv", "title,spaces\nTailwind,3\n")]
    with PreviewServer(files, Options(), 0) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,))
        thread.start()
        yield server
        server.shutdown()
        thread.join()


def get(server, path, host=None):
    connection = http.client.HTTPConnection(*server.server_address)
    connection.request("GET", path, headers={"Host": host} if host else {})
    response = connection.getresponse()
    answer = response.status, response.read()
    connection.close()
    return answer


def test_it_serves_this_computer_alone_and_no_file(server):
    assert server.server_address[0] == "127.0.0.1"
    assert get(server, "/")[0] == get(server, "/", f"localhost:{server.server_port}")[0] == 200
    assert get(server, "/state", f"example.org:{server.server_port}")[0] == 403
    assert {
        get(server, path)[0] for path in ("/b.yaml", "/../b.yaml", "/kit.pdf?file=2", "/kit.pdf?file=-1")
    } == {404}
    assert get(server, f"/state?theme={write('other.yaml', 'line_art: true')}")[0] == 409


def test_a_kit_is_not_served_from_a_faulty_file(server):
    write("d.csv", "title,art\nA,nothing.png")
    assert (get(server, "/kit.pdf?file=0")[0], get(server, "/kit.pdf?file=1")[0]) == (200, 409)


def test_a_taken_port_is_said(server, run):
    assert "cannot be used" in run(f"preview b.yaml --no-open --port {server.server_port}", 2).stderr


def marks(server):
    """Each picture's width, and the columns of its pixels that have the colour of an error."""
    for file in json.loads(get(server, "/state")[1])["files"]:
        picture = Image.open(io.BytesIO(base64.b64decode(file["picture"].partition(",")[2])))
        yield (
            picture.width,
            np.nonzero(np.abs(np.asarray(picture, dtype=int) - (208, 2, 27)).sum(axis=2) < 25)[1],
        )


def test_faults_are_marked(server):
    assert [len(columns) for _, columns in marks(server)] == [0, 0]
    write("b.yaml", BOARD.replace("16: 6", "14: 4"))
    write("d.csv", "title,count\nFine,1\nOdd,x")
    (_, board), (width, deck) = marks(server)
    assert len(board) > 2000
    assert width / 5 < deck.min() < deck.max() < width * 2.1 / 5  # round the second of five places


def test_the_page_follows_saves(server, browser):
    from playwright.sync_api import expect

    page, asked = browser.new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(server.url)
    board, deck = page.locator("section").first, page.locator("section").last
    expect(board).to_contain_text("minutes for 4 players")
    expect(deck).to_contain_text("No faults found.")

    os.replace(write("b.tmp", BOARD.replace("30", "42")), "b.yaml")  # as many editors save
    expect(board).to_contain_text("42 squares")
    write("b.yaml", BOARD[:-3])
    expect(board).to_contain_text("This is the last good picture.")
    assert board.locator("img").evaluate("image => image.naturalWidth") > 0
    os.remove("b.yaml")
    expect(board).to_contain_text("no such file")
    write("b.yaml", BOARD)
    expect(board).to_contain_text("30 squares")

    write("d.csv", "title,count\nA,<img src=x onerror=alert(1)>")
    expect(deck).to_contain_text("<img src=x onerror=alert(1)>")
    assert page.locator("aside img").count() == 0

    colored = board.locator("img").screenshot()
    page.select_option("#theme", "low-ink")
    page.select_option("#paper", "Letter")
    expect(board).to_contain_text("4 sheets of Letter")
    assert board.locator("img").screenshot() != colored
    with page.expect_download() as download:
        board.get_by_text("Download the kit").click()
    assert download.value.suggested_filename == "jungle-kit.pdf"
    assert set(sizes(Path(download.value.path()))) == {(215.9, 279.4)}
    assert all(url.startswith((server.url, "data:")) for url in asked)
    page.close()


def test_a_changed_picture_file_redraws_its_deck(server):
    def pictures():
        return [file["picture"] for file in json.loads(get(server, "/state")[1])["files"]]

    Image.new("RGB", (9, 9), "red").save("a.png")
    write("d.csv", "title,art\nA,a.png")
    board, deck = pictures()
    Image.new("RGB", (19, 9), "blue").save("a.png")
    assert [picture == old for picture, old in zip(pictures(), (board, deck))] == [True, False]
