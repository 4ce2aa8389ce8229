"""The games. Every module here is loaded when a game is chosen, and unloaded on leaving."""
