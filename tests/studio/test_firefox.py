import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

import pnp
from tests.helpers import texts, write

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


def test_a_board_is_drawn_a_card_typed_and_a_kit_printed(studio, firefox, tmp_path):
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

    write("ours.csv", "title,rule\nHop,go ahead 2\n")
    firefox.execute_script("location.hash = '#/deck?name=ours.csv'")
    find('[aria-label="Title of a new card"]').send_keys("Skip", Keys.TAB, "miss a turn", Keys.ENTER)
    WebDriverWait(firefox, 45).until(lambda _: "Skip,miss a turn" in Path("ours.csv").read_text("utf-8"))

    press("Print")
    WebDriverWait(firefox, 45).until(lambda _: "sheets of" in find(".print-facts").text)
    find(".print-head > .primary").click()
    downloads = tmp_path / "downloads"
    WebDriverWait(firefox, 45).until(
        lambda _: [path.suffix for path in downloads.glob("*") if path.stat().st_size] == [".pdf"]
    )
    assert "Skip" in " ".join(texts(next(downloads.glob("*.pdf"))))
