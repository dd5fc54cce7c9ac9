"""A sheet for each child. Each kind has a module, and `record.py` binds them into one file."""
