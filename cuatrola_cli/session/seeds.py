"""Seeds for what the user gave none for."""

import secrets


def new_seed() -> int:
    """Short enough to read out, and to type again."""
    return secrets.randbelow(1_000_000)
