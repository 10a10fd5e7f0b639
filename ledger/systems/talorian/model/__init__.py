"""The state of a Talorian campaign, and the tables that it is read with. No commands."""
