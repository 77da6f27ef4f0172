"""Final scoring: from a sheet to standings."""
