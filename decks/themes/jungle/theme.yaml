# A clearing among palms and creepers.
scenery: scenery.svg
trimmings: trimmings.svg
cover: cover.svg
lid: lid.svg
driver: driver-explorer
bonus: [palm-tree, parrot]
back: {colour: "#14573a", ink: "#c98a4b", accent: "#f9d9a0", motif: back.svg}
