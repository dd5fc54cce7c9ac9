"""The designer in a browser. The deck file is the only truth: every change is saved to it."""
