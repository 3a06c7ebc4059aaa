"""Our own server: uvicorn, with shortcuts for the requests that carry every move.

Nothing else in `http/` needs it, so the application also runs under any other ASGI server.
"""
