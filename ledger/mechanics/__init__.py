"""Rules that several games share. A plug-in may use them too."""
