"""`RandomPlay` and its tools, where release 1.0.0 had them."""

from linkhall_domain.testing.random_play import Chance, RandomPlay, fork, happen, some_steps

__all__ = ["Chance", "RandomPlay", "fork", "happen", "some_steps"]
