"""Where Keycade keeps things on this computer."""

from pathlib import Path

from platformdirs import user_cache_path, user_data_path


def data_folder() -> Path:
    return user_data_path("keycade", appauthor=False, ensure_exists=True)


def cache_folder() -> Path:
    return user_cache_path("keycade", appauthor=False, ensure_exists=True)


def save_file() -> Path:
    return data_folder() / "keycade.sav"
