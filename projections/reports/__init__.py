"""The reports: each turns a viewer's timeline or sheets into structs."""
