"""`odds` against the chances that a separate program measured with the cards hidden.

hidden-odds.tsv has 3,000 hands a row, with a standard error of about 0.7 points. The model is
not fitted to it.
"""

import csv
from pathlib import Path
from statistics import mean

from tests.support import run, run_json

if __name__ == "__main__":
    print(run("--version").stdout.strip())
    errors, face_up = [], []
    with Path(__file__).with_name("hidden-odds.tsv").open() as file:
        for row in csv.DictReader(file, delimiter="\t"):
            place = ("--trump", row["shown"], "--seat", row["seat"], "--samples", 10)
            [odds] = run_json("odds", row["cards"], *place)
            chance = odds["hidden"]["chance"][row["bid"]]
            measured = float(row["hidden"])
            print(*row.values(), f"{chance:.3f}", sep="  ")
            errors.append(100 * abs(chance - measured))
            face_up.append(100 * abs(float(row["face_up"]) - measured))
    print(f"odds: {mean(errors):.1f} points off on average, and {max(errors):.1f} at worst")
    print(f"face up: {mean(face_up):.1f} points off on average")
