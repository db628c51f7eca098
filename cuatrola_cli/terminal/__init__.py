"""The front end for a keyboard: its loops, its typed lines and its printing."""
