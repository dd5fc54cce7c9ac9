"""What tiles carry: the picture library, photos and SVG files."""
