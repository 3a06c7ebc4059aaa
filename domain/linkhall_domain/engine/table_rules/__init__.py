"""The rules that all games share: opening a match, its seats, its clock."""
