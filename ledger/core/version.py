__version__ = "2.0.0"

FORMAT = 2
"""The version of the stored format. docs/format.md says what changing it takes."""
