"""A hint marks a game, so none is shown to a player who has not asked for one in it."""

from outfox_web.page.model.game import Game


def has_asked(game: Game) -> bool:
    """Whether help that was left switched on may show now, because it marks nobody anew."""
    if game.undone and game.line.whole.position.over:
        return True
    people = list(filter(game.is_person, game.seats))
    mover = game.position.mover
    return all(map(game.meta.was_hinted, [mover] if mover in people else people))


def needs_warning(game: Game) -> bool:
    """On shared dice the mark is shown to others, and the game cannot be had again without it."""
    return game.is_on_shared_dice and not has_asked(game)
