"""Fights and turns, for any game. A game gets them by subclassing `system.FightingSystem`."""
