"""What the wording alone tells, in Chinese and English. Patterns match folded text."""
