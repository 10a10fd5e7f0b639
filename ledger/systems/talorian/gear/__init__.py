"""Weapons, armour and items."""
