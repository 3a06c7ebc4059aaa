"""The use cases of groups. What a group's key may do in a match is in `access`."""
