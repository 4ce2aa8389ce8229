"""`keycade play`: the handheld in a terminal."""
