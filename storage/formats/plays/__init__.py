"""What the readers of other apps' plays share: dates, scores, ids and what a file was found to hold."""
