"""What each mode adds to the shared parts: options, commands, events, state and view."""
