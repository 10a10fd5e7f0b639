"""Campaigns as relational tables. Most of these modules import SQLAlchemy: load them late."""
