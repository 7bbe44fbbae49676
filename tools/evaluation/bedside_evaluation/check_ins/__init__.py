"""An invented ward, taken through weeks of check-ins on a moved clock."""
