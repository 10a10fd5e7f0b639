"""Earning and spending IP."""
