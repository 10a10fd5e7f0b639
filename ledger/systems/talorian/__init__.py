"""Talorian: a module for each chapter of the rules, with its tables as data."""
