"""Hosting the screens on a laptop: keys in links, other processes, file locks and the network."""
