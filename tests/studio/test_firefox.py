import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import pnp

# Firefox is to ask nobody but pnp for anything.
QUIET = {"network.dns.disabled": True}


@pytest.fixture
def firefox(tmp_path):
    program, driver = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
    if not (program and driver):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Firefox and geckodriver are not both on PATH")
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    for argument in ("--headless", "--width=1360", "--height=1000"):
        options.add_argument(argument)
    downloads = {"browser.download.folderList": 2, "browser.download.dir": str(tmp_path / "downloads")}
    for name, value in (QUIET | downloads | {"pdfjs.disabled": True}).items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as firefox:
        firefox.implicitly_wait(45)
        yield firefox


def test_a_board_is_drawn_and_printed(studio, firefox):
    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def press(words):
        firefox.find_element(By.XPATH, f"//*[self::button or self::a][normalize-space()='{words}']").click()

    firefox.get(studio.url)
    press("Draw a Jungle board")
    webdriver.ActionChains(firefox).drag_and_drop(
        find('[data-square="8"]'), find('[data-square="33"]')
    ).perform()
    find('[aria-label="square 8, ladder to 33"]')
    assert pnp.to_dict("my-jungle.yaml")["ladders"][8] == 33
    WebDriverWait(firefox, 45).until(lambda _: "minutes" in find(".time").text)
    if folder := os.environ.get("PNP_SCREENSHOTS"):
        firefox.save_screenshot(f"{folder}/firefox.png")
