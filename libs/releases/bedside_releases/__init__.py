"""Releases: packs that have been built, and the store that holds them."""
