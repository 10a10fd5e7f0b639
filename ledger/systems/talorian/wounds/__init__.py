"""Hits and saves."""
