"""What is said of a season or a competition."""
