"""Real dice: a throw being entered, and what a correction does to the game."""
