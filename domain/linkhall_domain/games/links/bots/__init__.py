"""What the bots of all modes share: a vocabulary, a pace and manners."""
