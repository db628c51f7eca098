"""The one replay: a record in, a ruling out."""
