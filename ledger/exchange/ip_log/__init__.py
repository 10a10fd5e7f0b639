"""An IP log from a spreadsheet: its cells, its rows, and what of it has been imported before."""
