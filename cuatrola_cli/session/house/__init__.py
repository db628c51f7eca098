"""Playing against the house.

A file holds a series of games. Each is a `LiveMatch` (`match`) or the `DealReplay` of one real
hand (`replay`), and `game` has what the two share. A `HouseTable` (`table`) plays the file's last
game, move by move, and saves it through a `HouseFile` (`file`).
"""
