"""The rows of webhooks and of Web Push: where to call, and what is yet to be sent."""
