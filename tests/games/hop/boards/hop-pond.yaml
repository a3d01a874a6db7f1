game: hop
name: Mill Pond
size: 29
lily_pads: {3: 14}
logs: {27: 16}
