"""Trainers, their bags and their Pokémon."""
