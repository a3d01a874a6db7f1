# Big squares and short snakes, for small children.
format: 1
game: jungle
name: Little Trunks
size: 30
ladders: {2: 17, 10: 22, 18: 27}
snakes: {15: 3, 26: 16}
