# A huge moon among the stars, over a sleeping town.
scenery: scenery.svg
trimmings: trimmings.svg
cover: cover.svg
lid: lid.svg
driver: driver-sleepy
bonus: [railway-station, railway-signal]
