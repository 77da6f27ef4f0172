"""The rules in our own words, and their search."""
