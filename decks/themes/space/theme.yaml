# A railway on the moon, under planets and a rocket.
scenery: scenery.svg
trimmings: trimmings.svg
cover: cover.svg
lid: lid.svg
driver: driver-astronaut
bonus: [rocket, ringed-planet]
back: {colour: "#140f33", ink: "#dfe3ff", accent: "#f0564a", motif: back.svg}
