# It takes 24.2 minutes for 3 players with 2 elephants each and 4 mice: the mean of 196 simulated
# games, at 20 seconds a turn and 5 for each mouse's move.
format: 1
game: jungle
name: The 25-Minute Jungle
size: 49
ladders: {3: 19, 13: 28, 29: 41, 34: 48}
snakes: {21: 7, 22: 20, 30: 17, 44: 24}
