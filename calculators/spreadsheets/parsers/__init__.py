"""What each table must hold, and the objects that it becomes."""
