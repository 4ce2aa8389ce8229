"""The port for CircuitPython."""
