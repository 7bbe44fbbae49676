"""`bedside eval ward`: scenarios are read, played, scored and reported, in that order."""
