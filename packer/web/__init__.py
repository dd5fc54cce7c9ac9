"""What `pack_site.py` makes the web site of."""
