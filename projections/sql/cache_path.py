"""Where a SQLite store's tables are. Asking does not import SQLAlchemy."""

from pathlib import Path


def cache_path(store: str, *, gm: bool) -> Path:
    return Path(f"{Path(store).resolve()}-{'tables' if gm else 'players'}.cache")


def has_cache(store: str) -> bool:
    return any(cache_path(store, gm=gm).exists() for gm in (True, False))
