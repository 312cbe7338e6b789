"""The `odyssey` command. Its messages are in French, since game masters run it."""
