"""The pages that hold a game: from taps to commands, and from the game to what is shown."""
