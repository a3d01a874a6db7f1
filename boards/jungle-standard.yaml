# Eighty-one squares, with long ladders.
format: 1
game: jungle
name: Mango Grove
size: 81
ladders: {4: 35, 14: 39, 38: 75, 43: 67, 45: 63, 50: 80, 54: 74}
snakes: {19: 3, 27: 11, 31: 25, 32: 7, 62: 29, 76: 68}
