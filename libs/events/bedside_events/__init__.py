"""The events topic: its settings, how urgent an event is, and Kafka clients that lose nothing."""
