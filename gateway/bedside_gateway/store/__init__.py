"""Conversations in SQL. Functions here take a connection and run inside the caller's transaction."""
