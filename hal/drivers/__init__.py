"""Display drivers, written once over the bus ports. Each module has `connect(port)`."""
