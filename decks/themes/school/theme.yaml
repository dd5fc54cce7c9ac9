# Squared paper, paper planes and giant pencils. The train runs along a ruler.
scenery: scenery.svg
trimmings: trimmings.svg
cover: cover.svg
lid: lid.svg
driver: driver-school
bonus: [bell, school-globe]
back: {colour: "#1c4f9c", ink: "#ffffff", accent: "#ffc93c", motif: back.svg}
