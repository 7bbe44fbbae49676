"""Conversations in SQL. Functions here take a connection and run in the caller's transaction."""
