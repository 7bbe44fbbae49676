"""What the builder checks for the generator, which adds no part to a release."""

from functools import partial

from bedside_generator.generation import read_generation
from bedside_packs.pack import Pack

READERS = (read_generation, partial(Pack.prompt, name="generation"))
"""Each takes a pack, and raises `PackError` if its section is broken."""
