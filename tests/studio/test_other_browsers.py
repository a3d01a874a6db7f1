"""The main jobs, from start to finish, in Firefox and in WebKit, which is Safari's engine."""

import base64
import os
import select
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

import pnp
from tests.helpers import images, sizes, texts, write
from tests.studio.driving import BLANK, PATIENCE
from tests.studio.test_pictures import CYAN, PINK, frame_in, share_of, wide_photo

# selenium's own class for WebKit calls selenium in an old way.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")

# No driver can work the system's own dialogs, so a file's name is typed into its input.
WATCH = """
window.faults = [];
addEventListener("error", (event) => faults.push(event.message));
addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));
addEventListener("click", (event) => event.target.type === "file" && event.preventDefault());
"""
CATCH_DOWNLOAD = """
const [addressOf, blobs] = [URL.createObjectURL, new Map()];
URL.createObjectURL = (data) => {
  const address = addressOf(data);
  blobs.set(address, data);
  return address;
};
HTMLAnchorElement.prototype.click = function () {
  const reader = new FileReader();
  reader.onload = () => (window.downloaded = reader.result.split(",")[1]);
  reader.readAsDataURL(blobs.get(this.href));
};
"""
# WebKit would emulate one, which is slower.
NO_GRAPHICS_CARD = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1"}


def need(*programs):
    paths = list(map(shutil.which, programs))
    if not all(paths):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this needs {' and '.join(programs)} on PATH")
    return paths


@contextmanager
def firefox(folder):
    options = webdriver.FirefoxOptions()
    options.binary_location, driver = need(
        "firefox" if shutil.which("firefox") else "firefox-esr", "geckodriver"
    )
    options.add_argument("--headless")
    options.set_preference("network.dns.disabled", True)  # it is to ask nobody but pnp for anything
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(folder / "downloads"))
    options.set_preference("pdfjs.disabled", True)
    options.set_preference("fission.autostart", False)  # one process will do for one site
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    options.set_preference("layout.frame_rate", 10)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield browser


@contextmanager
def webkit(folder):
    """Whatever it asks of anyone but pnp goes to a proxy that never answers, and fails the last test."""
    driver, xvfb = need("WebKitWebDriver", "Xvfb")
    command = [xvfb, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE) as screen,
        socket.create_server(("127.0.0.1", 0)) as proxy,
    ):
        try:
            own = {f"XDG_{kind}_HOME": str(folder / ".webkit") for kind in ("CACHE", "CONFIG", "DATA")}
            env = os.environ | own | {"DISPLAY": f":{int(screen.stdout.readline())}", "GDK_BACKEND": "x11"}
            env |= NO_GRAPHICS_CARD
            options, address = webdriver.WebKitGTKOptions(), f"127.0.0.1:{proxy.getsockname()[1]}"
            options.proxy = webdriver.Proxy(
                {"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1"]}
            )
            with webdriver.WebKitGTK(options, webdriver.WebKitGTKService(driver, env=env)) as browser:
                yield browser
            assert select.select([proxy], [], [], 0)[0] == []
        finally:
            screen.terminate()


class Tab:
    def __init__(self, browser, name, downloads):
        self.browser, self.name, self.downloads = browser, name, downloads

    def until(self, holds):
        ignored = [StaleElementReferenceException, FileNotFoundError]
        return WebDriverWait(self.browser, PATIENCE / 1000, 0.1, ignored).until(lambda _: holds())

    def find(self, selector, by=By.CSS_SELECTOR):
        return self.until(
            lambda: next((e for e in self.browser.find_elements(by, selector) if e.is_displayed()), None)
        )

    def named(self, label):
        return self.find(f'[aria-label^="{label}"]')

    def field(self, label):
        return self.find(f"//*[@id=//label[normalize-space()='{label}']/@for]", By.XPATH)

    def press(self, words):
        self.find(
            f"//*[self::button or self::a or self::summary][normalize-space()='{words}']", By.XPATH
        ).click()

    def choose_file(self, path):
        self.browser.find_element(By.CSS_SELECTOR, "input[type=file]").send_keys(str(Path(path).resolve()))

    def act(self):
        return webdriver.ActionChains(self.browser)

    def square(self, number):
        return self.find(f'[data-square="{number}"]')

    def download(self, button):
        """WebKit's own little browser would ask where to save it."""
        if self.name == "firefox":
            button.click()
            self.until(lambda: [p.suffix for p in self.downloads.glob("*") if p.stat().st_size] == [".pdf"])
            return next(self.downloads.glob("*.pdf"))
        self.browser.execute_script(CATCH_DOWNLOAD)
        button.click()
        return write(
            "kit.pdf",
            base64.b64decode(self.until(lambda: self.browser.execute_script("return window.downloaded"))),
        )

    def screenshot(self, subject):
        if folder := os.environ.get("PNP_SCREENSHOTS"):
            time.sleep(2)  # for its pictures
            self.browser.save_screenshot(f"{folder}/{self.name}-{subject}.png")


@pytest.fixture(scope="module", params=[firefox, webkit])
def blank_tab(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp(name := request.param.__name__)
    with request.param(folder) as browser:
        browser.set_window_size(1360, 1000)
        yield Tab(browser, name, folder / "downloads")


@pytest.fixture
def tab(request, blank_tab, studio, rough_times, shared_shelf, blank_tiles):
    browser = blank_tab.browser
    browser.get(studio.url)
    browser.execute_script(WATCH)
    yield blank_tab
    blank_tab.screenshot(request.node.originalname)
    faults = browser.execute_script("return faults")
    browser.get(BLANK)
    assert faults == []


def test_a_jump_is_drawn_moved_and_undone_and_a_label_written(tab):
    def ladder():
        return pnp.to_dict("my-jungle.yaml")["ladders"][8]

    tab.find(".makers")
    tab.screenshot("start")
    tab.press("Draw a Jungle board")
    tab.act().drag_and_drop(tab.square(8), tab.square(33)).perform()
    tab.named("square 8, ladder to 33")
    assert ladder() == 33
    tab.act().drag_and_drop(tab.square(33), tab.square(35)).perform()
    tab.named("square 8, ladder to 35")
    assert ladder() == 35
    assert tab.browser.execute_script("return getSelection().toString()") == ""
    tab.act().key_down(Keys.CONTROL).send_keys("z").key_up(Keys.CONTROL).perform()
    tab.named("square 8, ladder to 33")
    assert ladder() == 33

    tab.press("Labels")
    tab.act().click(tab.square(7)).perform()
    tab.field("Words").send_keys("Hop")
    tab.screenshot("label")
    tab.press("Done")
    tab.named("square 7, label Hop")
    assert "Hop" in str(pnp.to_dict("my-jungle.yaml")["labels"][7])
    tab.until(lambda: "minutes" in tab.find(".time").text)


def test_a_spreadsheet_a_typed_card_and_a_cropped_photo_reach_the_kit(tab):
    def deck():
        return Path("ours.csv").read_text("utf-8")

    tab.press("Use a spreadsheet")
    tab.choose_file(write("desktop/ours.csv", "Card name,What happens\nHop,go ahead 2\nTrip,go back 1\n"))
    tab.find("dialog select")
    tab.screenshot("columns")
    tab.press("Make 2 cards")
    tab.named("Title of a new card").click()
    tab.act().send_keys("Skip", Keys.TAB, "miss a turn", Keys.ENTER).perform()
    tab.until(lambda: "Skip,miss a turn" in deck())

    tab.named("Picture of card 1").click()
    tab.press("Use a photo")
    tab.choose_file(wide_photo("desktop/dog.png"))
    tab.act().drag_and_drop_by_offset(tab.named("The frame"), 400, 0).perform()
    tab.act().drag_and_drop_by_offset(tab.find('[data-grip="sw"]'), 30, -30).perform()
    tab.screenshot("crop")
    tab.press("Use this crop")
    tab.until(lambda: "dog.png-crop-" in deck())
    assert frame_in("ours.csv")[1:3] == [0, 1800]
    assert 500 < frame_in("ours.csv")[3] < 580
    tab.screenshot("deck")

    tab.press("Print")
    tab.until(lambda: "sheets of" in tab.find(".print-facts").text)
    tab.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", tab.field("Paper"))
    Select(tab.field("Paper")).select_by_visible_text("Legal")
    tab.until(lambda: "Legal" in tab.find(".print-facts").text)
    kit = tab.download(tab.find(".print-head > .primary"))
    assert sorted(map(round, sizes(kit)[0])) == [216, 356]
    assert "Skip" in " ".join(texts(kit))
    sheet = max(images(kit, 20), key=lambda image: share_of(PINK, image))
    assert share_of(PINK, sheet) > 0.02
    assert share_of(CYAN, sheet) == 0
