"""What the referee says of a hand, a pile, a match and the rules."""
