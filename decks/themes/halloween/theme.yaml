# A friendly ghost pulls pumpkins under a full moon.
scenery: scenery.svg
locomotive: locomotive.svg
wagon: wagon.svg
bonus_ground: bonus-ground.svg
cover: cover.svg
lid: lid.svg
window: [50.5, 41, 27]
driver: witch
bonus: [jack-o-lantern, ghost]
back: {colour: "#2b1b45", ink: "#f6f1ff", accent: "#fb9a2e", motif: back.svg}
