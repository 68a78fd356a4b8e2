"""A real puck on USB: finding its port, its lines and the connection. docs/link.md has the protocol."""
