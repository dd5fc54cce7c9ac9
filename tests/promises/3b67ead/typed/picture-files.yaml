colours: [red, blue]
wagons: [photos/ola.jpg, photos/babcia.png, photos/dog.webp, photos/a.gif, photos/b.bmp,
         photos/c.tiff, photos/d.avif, photos/sun.svg, photos/moon.svgz]
