"""All text that the rules compare: players' names, and words. Each step takes linear time."""
