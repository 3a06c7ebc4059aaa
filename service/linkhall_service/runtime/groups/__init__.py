"""Groups on one node: their keys, who waits for their feeds, and the rounds of the standings."""
