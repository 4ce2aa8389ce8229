"""Display drivers, written once over the bus ports. Each module has a class `Driver`."""
