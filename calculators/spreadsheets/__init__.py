"""Reading and checking rows of text: an owner's tables, or a campaign's own rules."""
