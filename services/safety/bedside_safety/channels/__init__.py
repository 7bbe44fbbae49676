"""Independent ways to find a crisis. Any one of them flags."""
