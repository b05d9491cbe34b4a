"""The order of the tests, and how hard the adviser works in them."""

import pytest

from outfox_solver import adviser, prospects

_SLOW_FOLDERS = {"training", "browser"}


def pytest_collection_modifyitems(items):
    """The long files come first, so that short ones keep both cores busy to the end."""
    items.sort(key=lambda item: item.path.parent.name not in _SLOW_FOLDERS)


@pytest.fixture(scope="module", autouse=True)
def brief_looks_ahead(request):
    """The adviser stops after its first samples, except where a module needs its real figures."""
    if request.path.parent.name == "browser" or getattr(request.module, "FULL_SEARCH", False):
        yield
        return

    def briefly(trials, playouts, depth, worth_of, compare=prospects.compare):
        return compare(trials, playouts, depth._replace(work=0), worth_of)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(prospects, "compare", briefly)
        patch.setattr(adviser, "_kept", {})
        yield
