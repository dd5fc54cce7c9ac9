"""Files of pixels, framed and scaled for print."""
