"""Our own server: uvicorn, with a shortcut for commands and a direct line for pushes.

Nothing else in `http/` needs it, so the application also runs under any other ASGI server.
"""
