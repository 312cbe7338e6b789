"""A fight, from its set-up to its end."""
