"""The sentence for each kind of error: what is wrong, and how to mend it."""
