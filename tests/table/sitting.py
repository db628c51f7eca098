"""Typing lines at a table, and reading back what it saved."""

from tests.support import run, run_json

NAMES = "Norte,Oeste,Sur,Este"
SPANISH = ("--players", "Ana,Luis,Carmen,Pepe", "--lang", "es")


def sit(file, *lines, options=("--players", NAMES)):
    return run("table", file, *options, input="".join(f"{line}\n" for line in lines))


def markers(file):
    return [match["marker"] for match in run_json("score", file)]


def of_hands(file, key):
    """One value of each hand of the last match."""
    return [hand[key] for hand in run_json("score", file)[-1]["hands"]]
