"""The patient chat and the care-team console: static pages over the HTTP API."""
