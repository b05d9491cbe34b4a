"""What kind of home the page has, as far as it decides where games are safe."""

from js import navigator, window


def is_installed() -> bool:
    return bool(
        window.matchMedia("(display-mode: standalone)").matches
        or getattr(navigator, "standalone", False)
    )


def installs_with_own_storage() -> bool:
    """On Apple's devices an installed app cannot see what the browser has stored.

    Only Apple's engine has `navigator.standalone`.
    """
    return hasattr(navigator, "standalone")
