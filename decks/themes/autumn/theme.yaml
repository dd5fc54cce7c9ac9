# Golden trees, falling leaves and toadstools.
scenery: scenery.svg
trimmings: trimmings.svg
cover: cover.svg
lid: lid.svg
driver: driver-autumn
bonus: [umbrella, kite]
back: {colour: "#7a3410", ink: "#ffe2b0", accent: "#f59632", motif: back.svg}
