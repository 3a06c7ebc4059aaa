"""What the referee needs for the Italian deck: its nouns, and their grammar."""
