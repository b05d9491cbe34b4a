"""The adviser's help during a game: the hint panel, the seats' outlooks and the forecast."""
