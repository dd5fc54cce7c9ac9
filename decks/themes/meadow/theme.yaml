# Trees in blossom, lupins and long grass.
scenery: scenery.svg
trimmings: trimmings.svg
cover: cover.svg
lid: lid.svg
driver: driver-farmer
bonus: [railway-station, railway-signal]
