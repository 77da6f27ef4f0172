"""Figures drawn from the history. A play is left out of those that it cannot feed, and of no others."""
