"""The Linkhall server: everything that touches the world."""

VERSION = "1.2.0"
