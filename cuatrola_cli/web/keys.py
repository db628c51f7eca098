"""The keys in links. Each is what it allows, signed with the folder's secret, so none is stored."""

import hashlib
import hmac
import os
import secrets
from pathlib import Path
from typing import NamedTuple

KEEPER, PLAYERS, VIEWER = "keeper", "players", "viewer"
_SECRET_BYTES, _SIGNATURE_DIGITS = 32, 32


class Access(NamedTuple):
    scope: str  # one of the three above, or the id of a table's match

    @property
    def is_keeper(self) -> bool:
        return self.scope == KEEPER

    @property
    def may_start(self) -> bool:
        return self.scope in (KEEPER, PLAYERS)

    def may_change(self, match: str) -> bool:
        return self.scope in (KEEPER, match)


class Keys:
    def __init__(self, secret: bytes) -> None:
        self._secret = secret

    @classmethod
    def of(cls, folder: Path, store: Path, renew: bool = False) -> "Keys":
        """Kept away from the folder, which people copy and share."""
        path = store / f"{hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]}.key"
        if renew or not path.exists() or path.stat().st_size != _SECRET_BYTES:
            store.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)
            path.write_bytes(secrets.token_bytes(_SECRET_BYTES))
        return cls(path.read_bytes())

    def signature(self, text: str) -> str:
        return hmac.new(self._secret, text.encode(), "sha256").hexdigest()[:_SIGNATURE_DIGITS]

    def key(self, scope: str) -> str:
        return f"{scope}-{self.signature(f'key {scope}')}"

    def access(self, key: str) -> Access | None:
        scope = key.partition("-")[0]
        return (
            Access(scope) if key.isascii() and hmac.compare_digest(key, self.key(scope)) else None
        )
