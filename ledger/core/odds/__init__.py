"""Exact odds, from playing a command's own `decide` through every way that its dice can fall."""
