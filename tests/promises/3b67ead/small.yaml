colours: [red, blue]
wagons: [blank, blank, blank, blank]
