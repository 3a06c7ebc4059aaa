"""Groups in the store."""
