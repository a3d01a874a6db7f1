# Quick enough for full herds of seven.
format: 1
game: jungle
name: Stampede
size: 56
ladders: {14: 28, 17: 29, 19: 31, 32: 54, 33: 53}
snakes: {21: 6, 37: 23, 43: 30, 50: 36}
