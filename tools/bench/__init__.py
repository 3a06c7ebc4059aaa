"""The benchmark. `python -m tools.bench --help` lists its parts."""
