"""HTTP for patients' conversations, for applications, and for health."""
