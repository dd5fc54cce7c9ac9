# The print settings of each image in backs/.
full: {}
low: {ink: low}
grey: {ink: grey}
size-30: {tile_size: 30}
size-60: {tile_size: 60}
size-52-low: {tile_size: 52, ink: low}
bleed-2: {bleed: 2}
fold: {backs: fold}
