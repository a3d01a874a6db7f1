import pnp
from pnp.games.moose.invent_deck import IDEAS
from pnp.scene import cast


def test_every_card_idea_is_in_our_own_hand_and_has_a_setting():
    for card in pnp.load(IDEAS).cards:
        drawing = cast.pictures()[card.art]
        assert (card.scene or cast.note_on(drawing, "setting")) in cast.names_in("settings"), card.title
