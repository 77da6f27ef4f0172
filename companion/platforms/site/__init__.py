"""Builds the phone app as static files."""
