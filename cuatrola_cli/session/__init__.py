"""A live match, kept or played: actions in, what happened out. It knows no screen."""
