"""What is said of best play with the cards face up."""
