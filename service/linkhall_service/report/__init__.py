"""A match for someone who must judge it: one page, or the tables of a season."""
