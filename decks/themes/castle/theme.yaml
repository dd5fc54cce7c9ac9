# Towers, battlements and pennants.
scenery: scenery.svg
trimmings: trimmings.svg
cover: cover.svg
lid: lid.svg
driver: driver-knight
bonus: [crown, dragon]
back: {colour: "#48257d", ink: "#d5c8f2", accent: "#ffc93c", motif: back.svg}
