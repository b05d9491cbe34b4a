"""The unit in which the networks and searches count."""

POINT = 1024
"""Values are whole numbers of this fraction of a point."""
