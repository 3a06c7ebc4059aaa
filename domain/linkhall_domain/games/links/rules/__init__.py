"""The rules that the modes share. `mode.py` joins them to a mode's own."""
