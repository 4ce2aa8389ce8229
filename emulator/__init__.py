"""Runs the real CircuitPython and MicroPython on rp2040py's emulated RP2040.

The device tests and the benchmarks use it. The keypad and displays are host_sim's chip models.
"""
