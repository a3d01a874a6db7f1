# Long snakes, and plenty of them.
format: 1
game: jungle
name: Vipers' Nest
size: 100
ladders: {11: 33, 20: 40, 31: 53, 38: 65, 71: 91, 79: 98, 81: 99, 88: 94}
snakes: {34: 14, 35: 5, 36: 2, 37: 4, 63: 41, 64: 39, 85: 47, 86: 67, 87: 50, 96: 62}
