"""Speed, measured on the emulated Pico and on this PC. Run by `make bench`."""
