"""Stabilising, care, and the game clock that heals."""
