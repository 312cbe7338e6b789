"""The screens of a live table."""
