"""What must not get dearer as the server fills up. Each scenario measures its own baseline."""
