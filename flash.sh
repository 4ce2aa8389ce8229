#!/bin/sh
# Installs Keycade on a Pico. Takes the options of `keycade flash`.
set -eu
here=$(dirname "$0")
make --silent --no-print-directory -C "$here" setup
exec "$here/.venv/bin/keycade" flash "$@"
