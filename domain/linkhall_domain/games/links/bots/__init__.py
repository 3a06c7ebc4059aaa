"""The bots of Links: a module for each mode, over a shared vocabulary, pace and manners."""
