# Big spaces and a short year, for small children.
format: 1
game: moose
name: Calf's First Walk
length: 40
crossings: {13: Duck Pond, 27: Acorn Lane}
fast_tracks: {5: 10, 29: 36}
go_backs: {22: 11, 39: 26}
