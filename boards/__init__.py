"""One data-only module per wiring. Pins are GPIO numbers; hal/board.py lists the fields."""
