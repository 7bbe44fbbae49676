"""A patient's message from arrival to reply, whatever fails on the way."""
