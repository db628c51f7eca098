"""The key in a link says what the link allows. It is signed with a secret, so none is stored."""

import hashlib
import hmac
import os
import secrets
from pathlib import Path

from flask import Response, after_this_request, request

from ..permissions import Role, Visitor

# A key's scope is one of these three, or a match's id, or `players.` and a match's id.
KEEPER, PLAYERS, VIEWER = "keeper", "players", "viewer"
_SECRET_BYTES = 32
_SIGNATURE_DIGITS = 32
_KEPT_COOKIE = "tables"
_MATCHES_REMEMBERED = 40
_A_YEAR = 365 * 24 * 3600


class Keys:
    def __init__(self, secret: bytes) -> None:
        self._secret = secret

    @classmethod
    def of(cls, folder: Path, store: Path, renew: bool = False) -> "Keys":
        """Return a folder's keys. Their secret is kept in `store`, since people share folders."""
        path = store / f"{hashlib.sha256(os.fsencode(folder)).hexdigest()[:16]}.key"
        if renew or not path.exists() or path.stat().st_size != _SECRET_BYTES:
            store.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)
            path.write_bytes(secrets.token_bytes(_SECRET_BYTES))
        return cls(path.read_bytes())

    def key(self, scope: str) -> str:
        signature = hmac.new(self._secret, f"key {scope}".encode(), "sha256").hexdigest()
        return f"{scope}-{signature[:_SIGNATURE_DIGITS]}"

    def scope_of(self, key: str) -> str | None:
        """Return what a key allows, or None if it is not one of ours."""
        scope = key.partition("-")[0]
        if key.isascii() and hmac.compare_digest(key, self.key(scope)):
            return scope
        return None


class LinkAccess:
    """Lets a phone in by the key that its addresses begin with."""

    def __init__(self, keys: Keys, hosts: list[str]) -> None:
        self.keys = keys
        self.hosts = hosts  # the laptop's own names; links for other phones use the first

    def visitor(self) -> Visitor | None:
        # Another site's page may send a request here, or give its own name to this address.
        if request.headers.get("Host") not in self.hosts:
            return None
        if request.headers.get("Origin") not in (None, f"http://{request.host}"):
            return None
        scope = self._scope()
        if scope is None:
            return None
        if scope == KEEPER:
            return Visitor(Role.ORGANISER)
        if scope == VIEWER:
            return Visitor(Role.SPECTATOR)
        if scope.startswith(PLAYERS):
            return Visitor(Role.PLAYER, frozenset(self._kept_matches()))
        return Visitor(Role.ONE_TABLE, frozenset([scope]))

    def let_keep(self, match_id: str) -> str:
        """The match goes into the key as well as the cookie, for a phone that keeps no cookies."""
        scope = self._scope() or ""
        if scope == KEEPER:
            return request.script_root
        if not scope.startswith(PLAYERS):
            return "/" + self.keys.key(match_id)
        latest = list(dict.fromkeys([match_id, *self._kept_matches()]))[:_MATCHES_REMEMBERED]
        self.remember(_KEPT_COOKIE, ".".join(self.keys.key(kept) for kept in latest))
        return "/" + self.keys.key(f"{PLAYERS}.{match_id}")

    def recall(self, name: str) -> str:
        return request.cookies.get(name, "")

    def remember(self, name: str, value: str) -> None:
        @after_this_request
        def set_cookie(response: Response) -> Response:
            response.set_cookie(name, value, _A_YEAR, httponly=True, samesite="Lax")
            return response

    def link(self, scope: str, page: str = "/") -> str:
        """Return a whole address for another phone."""
        return f"http://{self.hosts[0]}/{self.keys.key(scope)}{page}"

    def _scope(self) -> str | None:
        return self.keys.scope_of(request.script_root.removeprefix("/"))

    def _kept_matches(self) -> list[str]:
        """Return the matches named in a player's key and cookies, the latest first."""
        kept = (self._scope() or "").split(".")[1:]
        for cookie in request.cookies.getlist(_KEPT_COOKIE):
            for key in cookie.split("."):
                if match_id := self.keys.scope_of(key):
                    kept.append(match_id)
        return kept
