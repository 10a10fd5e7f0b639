"""What every game system shares: entries, dice, names and the system protocol. No I/O."""
