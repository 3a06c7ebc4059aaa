"""How the tables came to be as they are, and how a database catches up."""
