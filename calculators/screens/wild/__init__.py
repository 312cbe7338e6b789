"""A wild Pokémon that the party has met."""
