"""How the operator wants the server run."""

from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class ServerOptions:
    host: str
    port: int
    database: str = field(repr=False)  # it may hold a password
    trusted_proxies: tuple[str, ...]
    cors_origins: tuple[str, ...]
    no_rate_limit: bool
    cache_seconds: int
    log_level: str
    budget_scale: float = 1
    allow_callbacks: tuple[str, ...] = ()  # networks
    no_callbacks: bool = False
    signing_key: str | None = None  # the path of its file
    operator_key: str | None = field(default=None, repr=False)
