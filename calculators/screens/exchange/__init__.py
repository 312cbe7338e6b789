"""Sending, receiving and exporting."""
