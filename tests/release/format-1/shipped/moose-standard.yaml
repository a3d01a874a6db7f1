# The default trail. Each shortcut joins two spaces that face each other, and none skips a crossing.
format: 1
game: moose
name: The Long Way Round
length: 76
crossings: {14: Beaver Dam, 31: Loon Lake, 44: Maple Ridge, 61: Frosty Ford}
fast_tracks: {20: 30, 34: 42, 48: 54}
go_backs: {16: 9, 56: 46, 69: 59}
