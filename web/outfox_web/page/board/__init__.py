"""The sheet and the dice. Only `view` and `motion` touch the DOM, and nothing here knows a rule."""
