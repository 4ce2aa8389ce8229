"""Runtime images: getting one, checking it, and adding a file system to it."""
