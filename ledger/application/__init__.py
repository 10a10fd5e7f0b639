"""The write path, and history with its corrections."""
