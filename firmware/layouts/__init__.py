"""One layout for each kind of display. Each module has a class `Layout`."""
