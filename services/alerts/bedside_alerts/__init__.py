"""The care team's queue: takes events, keeps alerts, and pages until a person answers."""
