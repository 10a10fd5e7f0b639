"""What players may not know. Reports use it only through `projections.view` and the timeline.

Players know what they were told openly, and the numbers on their own sheets. Nothing here knows
a game: what a secret entry brought in is found by comparing the state before it and after it.
"""
