"""What one address may use of a node, and the queue in which addresses are served in rotation."""
