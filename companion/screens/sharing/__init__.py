"""A shared table, for its host and for a guest."""
