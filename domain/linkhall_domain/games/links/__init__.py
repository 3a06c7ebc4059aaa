"""Links: shout a word that has every characteristic on certain cards, and let the group judge it.

Each mode's rules are in a module named after it (Original and Negative share `grid`), and its
options, commands, events and state are in `boards`. The rest are the parts that the modes share.
"""
