"""Tekeonia: d20 contests, hit points and telepathy."""
