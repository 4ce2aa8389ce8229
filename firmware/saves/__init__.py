"""The save format, which docs/saves.md describes. One serves both runtimes and the simulator."""
