"""A turn's life, which `turn` tells from top to bottom, and all that makes it durable."""
