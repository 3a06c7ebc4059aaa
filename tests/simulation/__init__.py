"""Three nodes in one process, on a virtual clock, under faults that a seed chooses."""
