"""A live table: what the GM's device and the phones tell each other, and what they do about it."""
