"""Turns a hospital's knowledge into releases: import, checks, embedding and activation."""
