"""What each tile carries, whether it comes from the library, a photo or an SVG file."""
