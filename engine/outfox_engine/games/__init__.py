"""The games whose rules Outfox knows. Only a game's own module names its colours."""

from . import clever, cubed, twice

FIRST_GAME = clever.RULES
"""The game that is meant wherever none is named."""
GAMES = {rules.key: rules for rules in (clever.RULES, twice.RULES, cubed.RULES)}
