"""Talorian: a package for each chapter of the rules, with its tables as data."""
