"""A node's time: the clock, the timeline, outages and timers."""
