# Balloons, streamers and candles. The train runs on a cake.
scenery: scenery.svg
trimmings: trimmings.svg
cover: cover.svg
lid: lid.svg
driver: driver-party
bonus: [birthday-cake, wrapped-gift]
back: {colour: "#ad1f63", ink: "#ffe0ee", accent: "#ffc93c", motif: back.svg}
