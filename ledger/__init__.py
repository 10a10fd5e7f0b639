"""Campaign Ledger: an event-sourced ledger for tabletop role-playing campaigns."""
