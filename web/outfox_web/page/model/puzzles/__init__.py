"""Puzzles and open dice: an attempt, and what has been solved."""
