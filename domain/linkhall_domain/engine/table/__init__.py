"""What every match has, whatever its game: seats, a host, chat, pauses and an end."""
