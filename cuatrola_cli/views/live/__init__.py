"""What is said while a match is kept or played."""
