"""Fights and attacks."""
