"""The API over HTTP: all that knows a path, a header or a status."""
