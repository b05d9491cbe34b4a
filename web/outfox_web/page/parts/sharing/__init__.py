"""Dialogs that take games in and out of the page, for every feature that needs them."""
