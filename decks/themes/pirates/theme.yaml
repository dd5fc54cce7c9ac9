# On deck, under a sail and the Jolly Roger.
scenery: scenery.svg
trimmings: trimmings.svg
cover: cover.svg
lid: lid.svg
driver: driver-pirate
bonus: [pirate-ship, treasure-chest]
back: {colour: "#521317", ink: "#fff1dc", accent: "#f0b43c", motif: back.svg}
