"""The order of the tests."""

_SLOW_FOLDERS = {"training", "browser"}


def pytest_collection_modifyitems(items):
    """The long files come first, so that short ones keep both cores busy to the end."""
    items.sort(key=lambda item: item.path.parent.name not in _SLOW_FOLDERS)
