"""What several screens show or use, and the `App` that they all share."""
