"""The OpenAPI document, written from the routes and the structs."""
