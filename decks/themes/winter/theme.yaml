# Icicles, falling snow and fir trees.
scenery: scenery.svg
trimmings: trimmings.svg
cover: cover.svg
lid: lid.svg
driver: driver-winter
bonus: [railway-station, railway-signal]
