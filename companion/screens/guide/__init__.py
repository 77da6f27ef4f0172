"""The rules guide and prices."""
