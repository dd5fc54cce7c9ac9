# Words whose picture was plainly of another thing. Each needs its row in CHANGELOG.md.
# An entry reads: {word: Kran, languages: [de], picture: crane}
[]
