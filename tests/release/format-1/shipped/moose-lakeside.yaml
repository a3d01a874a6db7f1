# A drawn trail. S is the start, F the finish, o a space, X a crossing and a dot nothing.
# Any other capital is a shortcut to its small letter.
format: 1
game: moose
name: Lakeside Ramble
map: |
  o o o o . . . o o o o
  o . . o o o o o . . o
  o . . . . . . . . . o
  X . F o o D . . d o o
  o . . . . o . . X . .
  o . . . . o . . o o o
  C . c o o o . . . . o
  o . o . . . . . . . o
  o o o . o X o . o o o
  . . . . o . A . a . .
  S o o o o . o o o . .
