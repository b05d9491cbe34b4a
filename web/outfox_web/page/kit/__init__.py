"""Small tools for building any screen: elements, overlays, listeners and the keypad."""
