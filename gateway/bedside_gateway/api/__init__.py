"""What every route shares: errors, limits, field types, and the way to get a part."""
