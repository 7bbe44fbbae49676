"""Knowledge packs and their releases: formats and storage."""
