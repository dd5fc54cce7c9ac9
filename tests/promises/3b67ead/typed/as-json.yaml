{"title": "From a program", "colors": ["red", "blue"],
 "wagons": [{"picture": "\ud83d\udc04", "caption": "kr\u00f3wka"}, {"picture": "pig", "caption": null}],
 "rules": {"players": 2, "same_picture": null}, "print": {"tile_size": 40.5, "backs": false}}
