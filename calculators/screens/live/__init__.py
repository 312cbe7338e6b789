"""What the players are shown of a fight."""
