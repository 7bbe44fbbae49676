"""Screening and review for the hospital's other applications."""
