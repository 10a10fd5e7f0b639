"""Dice formulas, and where the faces come from."""
