"""What the screens of several folders are built from."""
