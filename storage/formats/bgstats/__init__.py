"""BG Stats' backups and play files."""
