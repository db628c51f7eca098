"""A live match: its lines, its state, its file, and the conversation with the scorekeeper."""
