"""Puts a bundle on a board, or in a folder, without losing anything that was there."""
