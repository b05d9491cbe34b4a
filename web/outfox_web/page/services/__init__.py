"""What works unseen behind the screens. None imports another; `main` installs them."""
