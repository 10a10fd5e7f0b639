"""A campaign's library: gear and NPC templates that are defined once and used by name."""
