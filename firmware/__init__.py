"""The console, its screens, the layouts and the games. All of it runs on the Pico."""
