"""What the planner's features share: proven lines, open dice and puzzles."""
