"""Knowledge packs: their files, and the sections that several services read."""
