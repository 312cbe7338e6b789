"""Teams and fights: their state, the actions that change it, and their saves."""
