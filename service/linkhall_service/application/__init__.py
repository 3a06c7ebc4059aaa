"""The use cases: what a caller may ask of the server, and who may ask it."""
