"""Text from users: the names and words that the rules compare in linear time, and files."""
