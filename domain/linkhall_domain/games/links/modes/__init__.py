"""A folder for each mode. Original and Negative share `grid`.

In each, `model.py` has the options, commands, events, state and view that the mode adds to the
shared ones, `rules.py` decides its moves, `bot.py` plays it, and `__init__.py` makes the `Game`.
"""
