# A board for Snakes and Ladders: Extreme Jungle Edition. A line that starts with # is a note.
# Check it:  pnp validate THIS-FILE      Watch it as you type:  pnp preview THIS-FILE
# Print it:  pnp build --board THIS-FILE
format: 1
game: jungle
name: Our Jungle

# The number of the top square, from 9 to 1000. Square 1 is at the bottom left.
size: 36
# To choose how many squares make a row, take the # off the next line.
# columns: 6

# One ladder a line: its foot, a colon, and its top.
ladders:
  3: 16
  12: 23
  19: 31

# One snake a line: its head, a colon, and its tail.
snakes:
  17: 5
  27: 14
  34: 21
