# Hills and clouds in the train's own tint.
scenery: scenery.svg
cover: cover.svg
lid: lid.svg
driver: engine-driver
bonus: [railway-station, railway-signal]
