"""Talents: physical traits on a logarithmic scale, and skills that default to talents."""
