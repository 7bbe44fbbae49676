"""LINE: its webhook's events become messages, and replies become Flex messages."""
