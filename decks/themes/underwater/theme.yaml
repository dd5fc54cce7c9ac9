# A whale pulls shells along the sea bed.
scenery: scenery.svg
locomotive: locomotive.svg
wagon: wagon.svg
bonus_ground: bonus-ground.svg
cover: cover.svg
lid: lid.svg
window: [47, 30, 22]
driver: octopus
bonus: [mermaid, treasure-chest]
back: {colour: "#0b3f5c", ink: "#dff6ff", accent: "#ff9a4d", motif: back.svg}
