"""What the score pad keeps, and how it gets a hint."""

OPEN_PAD = "open_pad"
"""In the settings: the id of the pad that is on the screen."""
