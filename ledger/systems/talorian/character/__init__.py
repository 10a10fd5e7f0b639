"""Making a character, changing it by fiat, and its sheet."""
