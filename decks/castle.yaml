# A royal procession, with the dragon at the back.
title: The Royal Train
theme: castle
colours: [red, blue, purple]
wagons: [king, queen, knight, wizard, unicorn, dragon]
bonus: [castle, crown]
