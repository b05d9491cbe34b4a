"""Judging moves after the fact: what the review, practice, progress and the tutor share."""
