"""The dialogs behind the menu. None is needed for the first throw."""
