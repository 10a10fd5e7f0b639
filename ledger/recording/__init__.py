"""Turning orders into entries, for the write path in ledger/campaign.py."""
