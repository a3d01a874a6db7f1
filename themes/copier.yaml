# Pure black lines on white, with no grey, for a school's photocopier.
format: 1
base: low-ink
pure_black: true

colors:
  ink: black
  soft_ink: black
  player_1: white
  player_2: white
  player_3: white
  player_4: white
  player_5: white
  player_6: white
