"""What keeps matches running on a node: their locks, timers and subscribers."""
