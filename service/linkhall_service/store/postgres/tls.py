"""Keeps libpq from giving up on TLS for want of a file that it does not need."""

import os
import ssl
from collections.abc import Mapping

import psycopg
import structlog
from psycopg.rows import DictRow

log = structlog.get_logger()


def set_defaults(options: Mapping[str, object]) -> None:
    """Sets libpq's defaults in the environment, so that the operator's settings take precedence."""
    try:
        os.stat(os.path.expanduser("~/.postgresql/postgresql.crt"))
    except (FileNotFoundError, NotADirectoryError):
        pass
    except OSError:
        # libpq does without a client certificate that is missing, but not one that it may not look
        # for, as under systemd's ProtectHome. So we name one that is missing.
        os.environ.setdefault("PGSSLCERT", os.path.join(os.devnull, "none"))
    if options.get("sslrootcert", os.environ.get("PGSSLROOTCERT")) == "system":
        # The OpenSSL in psycopg's wheel looks where the machine that built it had its certificates.
        paths = ssl.get_default_verify_paths()
        for variable, path in (("SSL_CERT_FILE", paths.cafile), ("SSL_CERT_DIR", paths.capath)):
            if path:
                os.environ.setdefault(variable, path)


def warn_of_fallback(connection: psycopg.Connection[DictRow]) -> None:
    """By default, libpq answers any failure of TLS by connecting in plain text, without a word."""
    mode = next(option.val for option in connection.pgconn.info if option.keyword == b"sslmode")
    if mode != b"prefer" or connection.pgconn.ssl_in_use or not connection.info.hostaddr:
        return
    [server] = connection.execute("SHOW ssl")
    if server["ssl"] == "on":
        advice = "The database offers TLS. Set sslmode=require to learn why it is not used"
        log.warning("database_not_encrypted", advice=advice)
