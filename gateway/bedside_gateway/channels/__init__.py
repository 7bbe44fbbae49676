"""A channel turns what arrives into a message, and a reply into what it can send."""
