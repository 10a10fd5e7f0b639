"""The live table: a thin HTTP shell on the write path and the reports. Only `serve` imports it."""
