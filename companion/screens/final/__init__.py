"""Final scoring and the result."""
