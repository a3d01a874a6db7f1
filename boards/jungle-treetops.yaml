# The default board: a hundred squares, as in the original game, between homework and dinner.
format: 1
game: jungle
name: Treetops
size: 100
ladders: {4: 36, 9: 31, 21: 59, 27: 68, 43: 77, 50: 72, 61: 99, 66: 94, 71: 92}
snakes: {20: 2, 26: 7, 38: 18, 48: 29, 57: 45, 76: 55, 83: 63, 88: 69}
