"""The game on one page is enough to play by: it says every ruling that the manual lists, in every kind of kit."""

import re

import pytest

import pnp
from pnp.language.catalogue import BLANK, catalogue
from tests.helpers import ROOT, texts

pytestmark = pytest.mark.usefixtures("rough_times", "words_only")

MOOSE = {
    "Players": "book.player_range set_up_first brief_tie",
    "The moose dice": "own_dice",
    "An empty pile": "empty_pile",
    "A roll that ends on a crossing": "crossing_ruling shortcuts_ruling",
    "Crossings": "crossing_ruling shortcuts_ruling",
    "Walking back": "crossing_ruling",
    "Shortcuts": "shortcuts_ruling card_after_arrow",
    "Sharing a space": "crowded_spar spar_card",
    "A spar": "tied_spar",
    "Crossing cards": "crossing_back_ruling crossing_ahead_ruling",
    "Rapid Recovery": "recovery_ruling",
    "FINISH": "winning_ruling",
    "A card's steps": "steps_ruling",
    "Missed turns": "lost_turns_ruling",
    "Another turn": "extra_turn_ruling",
    "Another card": "draw_card_ruling",
    "A swap": "swap_ruling",
    "The leader, or the last player": "standings_ruling",
    "Cards that move others": "others_ruling",
    "Survival": "brief_survival",
    "A space with a rule": "rule_spaces_ruling label_ruling",
    "Going to a space": "go_to_ruling",
    "The next player": "next_ruling",
    "A condition": "condition_ruling if_standing_ruling",
}
JUNGLE = {
    "Players": "book.player_range set_up_first",
    "Waiting places": "waiting_places",
    "The underdog": "score at_a_glance",
    "Dice": "must_move",
    "Chains of jumps": "chains",
    "Forward": "forward",
    "A push to the next snake": "rival_ruling",
    "Sides": "herd_is_a_side mice_are_a_side pusher first_mover",
    "The third push in a turn": "to_clearing no_clearing",
    "Mice": "mice_rule mice_order",
    "The bottom": "bottom",
    "Retiring": "winning_ruling",
    "A square with a rule": "rule_squares_who",
    "A square that moves you": "label_moves label_pushes",
    "Mice, and missed or extra turns": "rule_squares_mice",
    "Fewer pieces": "set_up_herds set_up_mice",
}
CLASSIC = {
    "Pieces": "book.player_range set_up_pawns set_up_first only_where_you_stop",
    "Chains of jumps": "chains",
    "A square with a rule": "rule_squares_who jungle_book.label_moves",
    "Too high a roll": "stay",
}
LABELS = {"labels": {7: "go back 2", 9: "miss a turn"}}
JUNGLE_BOARD = {"game": "jungle", "size": 30, "ladders": {3: 12}, "snakes": {27: 3}, **LABELS}
TRAIL = {
    "game": "moose",
    "length": 30,
    "crossings": [15],
    "fast_tracks": {2: 11},
    "dice": [1, 1, 2, 3, 4, 6],
    **LABELS,
}
KITS = {
    "Moose Mayhem": (
        "moose_book",
        MOOSE,
        {"board": TRAIL, "decks": ["standard", "wild-weather", "forest-fair"]},
    ),
    "Extreme Jungle Edition": ("jungle_book", JUNGLE, {"board": JUNGLE_BOARD}),
    "Classic Snakes and Ladders": ("classic_book", CLASSIC, {"board": JUNGLE_BOARD, "rules": "classic"}),
}


def letters(text):
    return re.sub(r"[\W_]", "", text)


@pytest.mark.parametrize("heading", KITS)
def test_the_lists_here_are_the_manuals(heading):
    table = (ROOT / "docs/rulings.md").read_text("utf-8").split(f"## {heading}\n")[1].split("\n## ")[0]
    assert re.findall(r"(?m)^\| (.+?) \|", table)[2:] == list(KITS[heading][1])


@pytest.mark.parametrize("options", [{}, {"sets": 2}, {"quick": True}], ids=["rulebook", "table", "quick"])
@pytest.mark.parametrize("heading", KITS)
def test_it_says_every_ruling(heading, options, brief_playtests):
    section, rulings, kit = KITS[heading]
    pages = texts(pnp.render("rulebook", "r.pdf", theme="low-ink", **kit, **options)[0])
    starts = [
        n for n, page in enumerate(pages) if re.search("The game (on one page|in brief)|Rules · 1/", page)
    ]
    summary = pages[starts[-1] :]
    assert len(summary) == 1 or section == "moose_book"  # whose deck here has every step that there is
    for name in " ".join(rulings.values()).split():
        line = catalogue().lines[name if "." in name else f"{section}.{name}"]
        assert all(
            letters(part)[:30] in letters("".join(summary)) for part in BLANK.sub("|", line).split("|")
        ), name
