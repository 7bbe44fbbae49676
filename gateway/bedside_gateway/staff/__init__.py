"""What the care team reads and does."""
