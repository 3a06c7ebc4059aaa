"""Receipts: the server's signature under a match's head, and the keys that make and check it."""
