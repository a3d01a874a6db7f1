"""Look and print, in a real browser."""

import json
import os
import re
import tomllib
from pathlib import Path

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from pnp.machine.fonts import installed_font_with
from tests.helpers import TINY_TRAIL, sizes, texts, write


def laid_out(tab, facts):
    tab.bide("[data-busy=false] .print-facts", facts)
    expect(tab.page.locator(".print-facts")).to_contain_text(re.compile(facts))
    expect(tab.page.locator(".print-screen")).to_have_attribute("data-busy", "false")


def whole(tab):
    return tab.button("Download", exact=True)


def settings():
    return tomllib.loads(Path("pnp.toml").read_text())


@pytest.mark.usefixtures("words_only")
def test_a_stock_game_takes_two_taps_and_a_class_gets_six_sets(studio, visit):
    tab = visit(studio.url, width=390, height=760, has_touch=True, color_scheme="dark")
    page = tab.page
    page.get_by_role("link", name="Print Treetops").tap()
    expect(whole(tab)).to_be_in_viewport(ratio=1)
    kit = tab.download(whole(tab))
    assert os.listdir() == ["downloads"]
    laid_out(tab, f"^{len(sizes(kit))} sheets of A4")

    # The lower first, since after a scroll two quick taps could fall on one spot, and count as a double one.
    tab.fold("Paper and sets").tap()
    tab.fold("What to print").tap()
    page.get_by_label("Rules", exact=True).select_option("classic")
    laid_out(tab, "classic")
    expect(page.get_by_label("Card size")).to_have_count(0)
    page.get_by_label("Board size").select_option("One sheet")
    page.get_by_label("Sets", exact=True).fill("6")
    kit = tab.download(whole(tab))  # with the 6 not yet saved
    assert settings() == {"board-size": "fit", "sets": 6}
    assert "elephant" not in " ".join(texts(kit)).lower()
    page.reload()
    laid_out(tab, f"^{len(sizes(kit))} sheets of A4 for 6 sets")
    expect(page.locator(".command code")).to_have_text("pnp build --board jungle-treetops --rules classic")
    tab.check_access()
    tab.button("Enlarge Board, page 6").tap()
    expect(page.locator("dialog img")).to_have_js_property("naturalWidth", 1800)
    tab.button("Close", exact=True).tap()
    assert len(sizes(tab.download(tab.button("A blank board to draw on")))) >= 12


def test_a_birthday_edition_in_german(studio, visit):
    write("pnp.toml", "# Ours\nseconds-per-turn = 15\n")
    Image.effect_mandelbrot((900, 900), (-2, -1.5, 1, 1.5), 40).convert("RGB").save("Zoë 7.jpg")
    tab = visit(studio.url, f"#/print?board={write('b.json', json.dumps(TINY_TRAIL))}")
    page = tab.page
    page.get_by_label("Language", exact=True).select_option("Deutsch")
    page.get_by_label("Paper", exact=True).select_option("Letter")
    page.get_by_label("Card backs", exact=True).select_option("long-edge")
    tab.fold("Names and photos").click()
    page.get_by_label("Title", exact=True).fill("Sieben Jahre")
    page.get_by_label("Player 1", exact=True).fill("Zoë <b>")
    page.keyboard.press("Enter")
    tab.drop(tab.button("Picture of player 1"), "Zoë 7.jpg")
    expect(tab.button("Picture of player 1: pictures/Zoë-7.jpg")).to_be_visible()
    tab.button("Low ink").click()
    expect(tab.button("Low ink")).to_have_attribute("aria-pressed", "true")
    assert yaml.safe_load(Path("my-theme.yaml").read_bytes()) == {
        "base": "low-ink",
        "wording": {"moose.title": "Sieben Jahre"},
        "players": [{"name": "Zoë <b>", "art": "pictures/Zoë-7.jpg"}],
    }
    tab.button("Undo").click()
    expect(tab.button("Colour")).to_have_attribute("aria-pressed", "true")

    kit = tab.download(whole(tab))
    words = " ".join(texts(kit))
    assert kit.name == "Sieben-Jahre-kit.pdf"
    assert "Sieben Jahre" in words and "Zoë <b>" in words and "Würfel" in words
    assert {tuple(sorted(map(round, size))) for size in sizes(kit)} == {(216, 279)}
    laid_out(tab, f"^{len(sizes(kit)) // 2} sheets of Letter")
    chosen = 'language = "de"\npaper = "letter"\nbacks = "long-edge"\ntheme = "my-theme.yaml"\n'
    assert Path("pnp.toml").read_text() == "# Ours\nseconds-per-turn = 15\n" + chosen
    tab.check_access()

    page.get_by_label("Card size").focus()
    write("pnp.toml", 'card-size = "mini"\n')
    expect(page.get_by_label("Card size")).to_have_value("mini")
    expect(page.locator("h1")).to_have_text("Moose Mayhem")


def test_faults_stop_the_download_and_are_mended_by_keyboard(studio, visit):
    write("pnp.toml", 'theme = "party"\npaper = a4\n')
    write("party/theme.yaml", "colors: {ink: nonesuch}\n")
    write("decks/oops.csv", "title,effect,spaces\nOops,explode,\n")
    tab = visit(studio.url, "#/print?deck=decks/oops.csv")
    page, faults = tab.page, tab.page.locator(".faults")
    expect(faults).to_contain_text("Stops printing · pnp.toml · line 2")
    tab.button("Make line 2 a comment").press("Enter")
    expect(faults).to_contain_text(f"Stops printing · {Path('party/theme.yaml')}")
    assert Path("pnp.toml").read_text() == 'theme = "party"\n# paper = a4\n'
    tab.button("Print without this theme").press("Enter")
    expect(faults.get_by_role("link")).to_have_attribute("href", "#/deck?name=decks%2Foops.csv")
    whole(tab).press("Enter")
    expect(page.locator(".print-head")).to_contain_text(re.compile("Nothing was downloaded.*explode"))
    tab.check_access()

    write("decks/oops.csv", "title,effect,spaces\nOops,death,\n")
    laid_out(tab, "sheets of A4")
    expect(page.locator(".command code")).to_contain_text("--deck usual --deck decks/oops.csv")
    page.get_by_label("standard 54 cards").press("Space")
    expect(faults).to_contain_text("no simulated game")
    page.get_by_label("Print only the cards").press("Space")
    laid_out(tab, "^1 sheet of A4")
    expect(page.get_by_label("Print only the cards")).to_be_focused()
    write(".~lock.pnp.toml#", "")
    page.get_by_label("Paper", exact=True).select_option("Letter")
    expect(page.get_by_role("alert")).to_contain_text("editing is off")
    expect(whole(tab)).to_be_disabled()  # or it would print on other paper than it shows
    os.remove(".~lock.pnp.toml#")
    cards = tab.download(whole(tab))
    assert "Oops" in texts(cards)[0] and [sorted(map(round, size)) for size in sizes(cards)] == [[216, 279]]


def test_the_box_follows_the_card_thickness_and_a_wrap(studio, visit):
    tab = visit(studio.url, "#/print?board=moose-short")
    tab.fold("More").click()
    tab.page.get_by_label("Card thickness", exact=True).fill("0.5")
    tab.page.get_by_label("Wrap a box that you have", exact=True).fill("12x15x3cm")
    tuck_box, wrap = texts(tab.download(tab.button("box.pdf")))
    assert settings() == {"card-thickness": 0.5, "wrap": "12x15x3cm"}
    assert "65 × 90.4 × 30.7 mm" in tuck_box and "120 × 150 × 30 mm" in wrap


def test_a_refusal_stays_and_half_a_number_clears_nothing(studio, visit):
    write("pnp.toml", "blanks = 2\n")
    tab = visit(studio.url, "#/print?deck=campsite&only=cards")
    page = tab.page
    sets, blanks = (page.get_by_label(label, exact=True) for label in ("Sets", "Extra blank cards"))
    tab.fold("More").click()
    page.get_by_label("Margin").fill("8")
    sets.fill("45")
    blanks.select_text()
    blanks.press_sequentially("1e")
    paper = page.get_by_label("Paper", exact=True)
    paper.focus()
    element = paper.element_handle()
    expect(sets).to_have_attribute("aria-invalid", "true")
    tab.saved()
    assert settings() == {"blanks": 2, "margin": 8}

    write("pnp.toml", 'blanks = 2\npaper = "200x250"\n')  # which is one more choice
    laid_out(tab, "of 200 x 250 mm")
    expect(paper).to_have_value("200x250")
    assert element.evaluate("element => element === document.activeElement")
    expect(sets).to_have_value("45")
    expect(sets).to_have_accessible_description(re.compile("40"))
    expect(blanks).to_have_accessible_description(re.compile("not a number"))
    for field in (sets, blanks):
        field.fill("")
        field.press("Enter")
        expect(field).to_have_attribute("aria-invalid", "false")
    tab.saved()
    assert settings() == {"paper": "200x250"}


def test_a_classs_cards_are_shuffled_in_and_the_choices_stay(studio, visit, low_ink):
    write("class.csv", "title,rule\n" + "".join(f"Card {n},go ahead 1\n" for n in range(28)))
    tab = visit(studio.url, "#/deck?name=class.csv")
    page, top_bar = tab.page, tab.page.get_by_role("navigation")
    expect(page.locator("h1")).to_contain_text(re.compile("class", re.I))
    top_bar.get_by_text("Look and print").click()
    laid_out(tab, "82 cards: 28 shuffled into the standard 54")
    page.get_by_label("Players", exact=True).select_option("3")
    page.get_by_label("Print only the cards").check()
    laid_out(tab, "28 cards$")
    assert tab.download(tab.button("backs.pdf")).name == "class-backs.pdf"
    page.get_by_label("Print only the cards").uncheck()
    laid_out(tab, "82 cards.*for 3 players")
    for board in ("jungle-little", "moose-short"):
        page.get_by_label("Board", exact=True).select_option(board)
    expect(page).to_have_url(re.compile("moose-short"))
    address = page.url

    for place in ("#/", "#/deck?name=class.csv"):
        page.goto(page.url.split("#")[0] + place)
        expect(page.locator(".print-screen")).to_have_count(0)
        top_bar.get_by_text("Look and print").click()
        expect(page).to_have_url(address)
    laid_out(tab, "82 cards.*for 3 players")
    assert tab.download(whole(tab)).name == "moose-short-class-kit.pdf"


def test_a_picture_for_the_backs_turns_them_on(studio, visit):
    studio.use_a_worker("print")
    write("back.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"><path d="M0 0H5V7z"/></svg>')
    tab = visit(studio.url, "#/print?deck=campsite&only=cards")
    laid_out(tab, "sheet")
    one_sided = len(texts(tab.download(whole(tab))))
    tab.fold("Names and photos").click()
    tab.drop(tab.button("Card backs: choose"), "back.svg")
    expect(tab.page.locator(".notice")).to_contain_text("Card backs are now on")
    laid_out(tab, "With card backs, printed two-sided")
    assert len(texts(tab.download(whole(tab)))) == 2 * one_sided


def test_a_themes_faults_lead_to_their_fields(studio, visit):
    write("pnp.toml", 'theme = "t.yaml"')
    players = "players: [Ann, Bartholomew Maximilian Featherstonehaugh III, Cy, Di, Ed, Flo]"
    write("t.yaml", f"wording:\n  moose.title: {'Long ' * 20}\n{players}\npictures: {{cover: gone.png}}\n")
    write("d.csv", "title,rule,count\nHop,go ahead 1,1\nSkip,go ahead 2,x\nJump,go ahead 3,x\n")
    tab = visit(studio.url, "#/print?board=moose-short&deck=d.csv&players=4", width=390, height=664)
    page, faults = tab.page, tab.page.locator(".faults")
    expect(faults).to_contain_text('so "Ed" and "Flo" get no pawn')
    expect(faults).to_contain_text(re.compile(r"Card 2: .*\(likewise card 3\)"))
    expect(faults).not_to_contain_text(re.compile(r"\b[Ll]ines? \d|without this theme"))
    tab.button("Print for 6 players").click()
    expect(faults).not_to_contain_text("no pawn")
    tab.button("Go to the picture").click()
    expect(tab.button("Cover: gone.png")).to_be_focused()
    for thing, label in (("name", "Player 2"), ("title", "Title")):
        tab.button(f"Go to the {thing}").click()
        field = page.get_by_label(label, exact=True)
        expect(field).to_be_focused()
        expect(field).to_be_in_viewport()
        expect(field).to_have_accessible_description(re.compile("does not fit"))
        tab.check_access()
        field.fill("Bart")
        field.press("Enter")
        expect(field).to_have_attribute("aria-invalid", "false")


def test_a_font_is_added_and_taken_out(studio, visit):
    if not (font := installed_font_with("ირემი")):
        pytest.skip("no installed font has Georgian")
    write("d.csv", "title,rule\nირემი,go ahead 2\n")
    tab = visit(studio.url, "#/print?deck=d.csv&only=cards")
    expect(tab.page.locator(".faults")).to_contain_text("no font has")
    with tab.page.expect_file_chooser() as chooser:
        tab.button("Add a font").click()
    chooser.value.set_files(font)
    laid_out(tab, "^1 sheet")
    (kept,) = settings()["font"]
    assert Path(kept).parent.name == "fonts" and Path(kept).read_bytes() == Path(font).read_bytes()
    tab.check_access()
    tab.button("Stop using").click()
    expect(tab.page.locator(".faults")).to_contain_text("no font has")
    assert settings() == {}

    write("d.csv", "title,rule\n\U00016fe1\U0010fffd,go ahead 2\n")  # which no installed font has
    with tab.page.expect_file_chooser():
        tab.page.locator(".faults").get_by_role("button", name="Add a font").click()


def test_one_button_makes_it_a_quick_kit_and_the_command_says_so(studio, visit, low_ink):
    tab = visit(studio.url, "#/print?board=jungle-little")
    tab.button("Quick kit").click()
    expect(tab.page.locator(".print-facts")).to_contain_text("3 sheets")
    expect(tab.page.get_by_text("--quick")).to_be_visible()
    tab.check_access()
    assert len(texts(tab.download(tab.button("Download", exact=True)))) == 3
    tab.page.reload()
    tab.button("Quick kit", pressed=True).click()
    expect(tab.page.get_by_text("How to print it")).to_be_visible()
