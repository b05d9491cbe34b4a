"""The sheet and the dice on the page. `model/board/` works out what they show."""
