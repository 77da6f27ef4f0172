"""Running on a computer: the web server, the window and the shared table. The phone app imports none of this."""
