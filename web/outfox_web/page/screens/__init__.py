"""The shell's own screens and dialogs. None is needed for the first throw."""
