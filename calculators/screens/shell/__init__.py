"""What every screen is made of, and what they all share."""
