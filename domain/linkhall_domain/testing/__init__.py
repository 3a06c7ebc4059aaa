"""Tools for the tests of any installed game. They need pytest."""

import pytest

# So that an assertion which fails in here shows its values, as one in a test does.
pytest.register_assert_rewrite(
    f"{__name__}.random_play", f"{__name__}.sitting", f"{__name__}.table_play"
)

from linkhall_domain.testing.random_play import Chance, RandomPlay  # noqa: E402
from linkhall_domain.testing.sitting import HOST, Sitting, refused  # noqa: E402

__all__ = ["HOST", "Chance", "RandomPlay", "Sitting", "refused"]
