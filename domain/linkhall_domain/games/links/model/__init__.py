"""The options, commands, events, state and view that the modes share."""
