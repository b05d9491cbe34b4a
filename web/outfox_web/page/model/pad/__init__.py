"""What the score pad keeps, and how it gets a hint."""

OPEN_PAD = "open_pad"
"""In the tab's storage: the id of the pad that is on the screen."""
