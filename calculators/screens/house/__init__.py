"""The page of a campaign's own rules."""
