"""Decks, and a card's layout and picture. Knows no effect."""
