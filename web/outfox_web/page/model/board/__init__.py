"""How the sheet and the dice look, and what a touch on them means. Nothing here knows a rule."""
