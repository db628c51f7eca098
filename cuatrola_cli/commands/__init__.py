"""One Click command a file: parse options, call, show."""
