"""Coaching on top of the adviser: the reasons for a move, and the review of a game."""
