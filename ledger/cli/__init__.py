"""The `campaign` command: parse, call, render."""
