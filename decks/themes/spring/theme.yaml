# Pussy willow, swallows, tulips and a white fence.
scenery: scenery.svg
trimmings: trimmings.svg
cover: cover.svg
lid: lid.svg
driver: driver-spring
bonus: [rainbow, watering-can]
back: {colour: "#0f6468", ink: "#c8ec96", accent: "#ffb9cf", motif: back.svg}
