"""One module or package for each screen. None imports another; `main` installs them."""
