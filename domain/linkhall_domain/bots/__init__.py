"""Where release 1.0.0 had `Bot`, `Plan` and `Sight`. New code takes them from `bot.py`."""
