"""The care team's work: the queue, nurses' replies and the ward's figures."""
