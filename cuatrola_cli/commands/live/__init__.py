"""The conversation of `cuatrola table`."""
