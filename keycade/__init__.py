"""The `keycade` command: play, bundle, flash and list."""
