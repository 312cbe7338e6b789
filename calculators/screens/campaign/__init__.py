"""What the GM prepares, and the campaigns of this device."""
