# It takes 21.0 minutes for 4 players: the mean of 4,011 simulated games, at 20 seconds a turn.
format: 1
game: moose
name: The 20-Minute Trail
length: 106
crossings: [13, 27, 40, 54, 66, 80, 94]
fast_tracks: {}
go_backs: {23: 3, 45: 34, 75: 58, 105: 82}
