"""What is said of the call, cante or card to choose."""
