"""Many rulings in, standings out."""
