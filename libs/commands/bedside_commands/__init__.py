"""What the commands and the tools share: options, the data folder and JSON Lines."""
