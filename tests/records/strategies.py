"""Valid records, and ways to damage them."""

import random
import re

from hypothesis import strategies as st

from tests.support import HANDS

SAMPLES = [path.read_text("utf-8") for path in sorted(HANDS.glob("*.yaml"))]
_TOKEN = re.compile(r"\w+")
_ODD_VALUES = (
    "[]",
    "{}",
    "",
    "[[a]]",
    "{a: b}",
    "-1",
    "99999999",
    "yes",
    "AO",
    "Ana",
    "nobody",
    "0",
    "5",
)
_EXTRA_LINES = (
    "bid: Brais solo",
    "bid: Carme cuatrola",
    "leader: Carme",
    "last: Ana",
    "void: yes",
    "renuncio: Diego",
    "made: no",
    "points: [65, 65]",
    "winner: nobody",
    "sweep: yes",
    "won: {Ana: []}",
    "left: {Ana: AO}",
    "so_far: {tricks: [0, 0]}",
    "cantes: [oros, copas]",
    "rules: {tie: last_trick, renuncio: void}",
    "swap: {Ana: Eva}",
    "tricks: [AO]",
    "start: 9-9",
)


def mutate(text, rng):
    lines = text.splitlines()
    at, other = rng.randrange(len(lines)), rng.randrange(len(lines))
    tokens = list(_TOKEN.finditer(lines[at].partition("#")[0]))
    match rng.randrange(8):
        case 0:
            del lines[at]
        case 1:
            lines.insert(other, lines[at])
        case 2:
            lines[at], lines[other] = lines[other], lines[at]
        case 3 if ":" in lines[at]:
            lines[at] = f"{lines[at].partition(':')[0]}: {rng.choice(_ODD_VALUES)}"
        case 4 | 5 if tokens:
            token = rng.choice(tokens)
            swapped = rng.choice(
                ["", f"{token[0]} {token[0]}", *rng.choices(_TOKEN.findall(text), k=2)]
            )
            lines[at] = lines[at][: token.start()] + swapped + lines[at][token.end() :]
        case _:
            lines.append(rng.choice(_EXTRA_LINES))
    return "\n".join(lines) + "\n"


def damaged(seed):
    rng = random.Random(seed)
    text = rng.choice(SAMPLES)
    for _ in range(rng.randint(1, 3)):
        text = mutate(text, rng)
    return text


damaged_records = st.integers(0, 2**32).map(damaged)
