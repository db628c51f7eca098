"""What is said of the choices made in a played hand."""
