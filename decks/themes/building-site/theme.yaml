# A tower crane, scaffolding and a striped barrier.
scenery: scenery.svg
trimmings: trimmings.svg
cover: cover.svg
lid: lid.svg
driver: driver-builder
bonus: [digger, traffic-cone]
back: {colour: "#5a5f6c", ink: "#ffc21f", accent: "#f98a3a", motif: back.svg}
