"""The live table and the history's changes, with no Flet."""
