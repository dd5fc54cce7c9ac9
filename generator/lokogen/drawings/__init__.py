"""Drawings on paper and clip art: telling them from photos, and cutting them out."""
