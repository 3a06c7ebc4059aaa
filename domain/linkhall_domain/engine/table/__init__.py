"""What every match has, whatever its game: the table's state, commands and events."""
