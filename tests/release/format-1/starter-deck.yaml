# Cards for Moose Mayhem. A line that starts with # is a note.
# Print them:  pnp cards THIS-FILE -o cards.pdf
# Add them to the game:  pnp build --deck standard --deck THIS-FILE
#
# title   the only field that a card must have
# type    mayhem (the default) or meal
# spaces  3 goes ahead, and -2 goes back
# effect  move, setback, spar, crossing-back, crossing-ahead, lose-turn, recovery, death, stay-alive, blank or none
# count   how many copies to print
# text    the story; the rule line is written for you
# art     an emoji, its name, or a picture file in this folder
# author  who made the card up
format: 1
cards:
  - title: Roller Skates
    spaces: 4
    text: Two pairs, of course.
    art: roller skate
  - title: Birthday Cake
    type: meal
    spaces: -2
    count: 2
    text: You should have blown out the candles first.
    art: birthday cake
  - title: Good Book
    effect: lose-turn
    text: Just one more chapter.
    art: open book
