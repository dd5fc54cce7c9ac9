# Palms, waves and a beach.
scenery: scenery.svg
trimmings: trimmings.svg
cover: cover.svg
lid: lid.svg
driver: driver-sailor
bonus: [railway-station, railway-signal]
