"""Runs the firmware on a PC. The real drivers talk to models of the chips."""

from host_sim.simulator import Simulator

__all__ = ["Simulator"]
