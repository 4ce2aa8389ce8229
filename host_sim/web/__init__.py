"""`keycade web`: the handheld in a browser."""
