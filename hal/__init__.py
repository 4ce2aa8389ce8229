"""The hardware abstraction layer: ports, display drivers and the key filter."""
