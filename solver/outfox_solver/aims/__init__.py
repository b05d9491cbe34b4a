"""Advice for winning at a table, or for reaching a total in a solo game.

The page imports `aim` and so this file too, which therefore loads no network itself.
"""
