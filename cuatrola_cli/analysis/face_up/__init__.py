"""With every card seen: the search, best play and exact odds."""
