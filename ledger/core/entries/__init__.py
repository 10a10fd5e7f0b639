"""Entries: their stored shape, how they are decided, and how they are put into words."""
