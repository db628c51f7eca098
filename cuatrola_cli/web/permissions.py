"""Who may open which route. Every route names its rule with `@allow`."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import TypeVar

from flask import request

View = TypeVar("View", bound=Callable[..., object])


class Role(Enum):
    ORGANISER = "organiser"  # changes anything
    PLAYER = "player"  # starts matches, takes them up, and changes those that it keeps
    ONE_TABLE = "one table"  # changes the match that its link was made for
    SPECTATOR = "spectator"  # changes nothing


@dataclass(frozen=True)
class Visitor:
    role: Role
    kept: frozenset[str] = frozenset()  # the ids of the matches that this phone keeps

    @property
    def is_organiser(self) -> bool:
        return self.role is Role.ORGANISER

    @property
    def may_start(self) -> bool:
        return self.role in (Role.ORGANISER, Role.PLAYER)

    def may_change(self, match_id: str) -> bool:
        return self.is_organiser or match_id in self.kept


Rule = Callable[[Visitor], bool]
RULE_OF_VIEW: dict[Callable[..., object], Rule] = {}


def allow(rule: Rule) -> Callable[[View], View]:
    """Give a route its rule. This goes below the route's own decorator."""

    def with_rule(view: View) -> View:
        RULE_OF_VIEW[view] = rule
        return view

    return with_rule


def anyone(_visitor: Visitor) -> bool:
    return True


def players(visitor: Visitor) -> bool:
    return visitor.may_start


def keepers(visitor: Visitor) -> bool:
    """Allow those who may change the match that is the route's `<id>`."""
    return visitor.may_change((request.view_args or {})["id"])


def organiser(visitor: Visitor) -> bool:
    return visitor.is_organiser
