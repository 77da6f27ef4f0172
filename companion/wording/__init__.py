"""Everything in words, for screens and commands alike, with no Flet."""
