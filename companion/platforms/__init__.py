"""The ways to run: on a computer, inside a phone's browser, and as a native package."""
