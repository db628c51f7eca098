"""The rules of the game, each written once. No input, output or wording."""
