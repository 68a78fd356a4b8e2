"""Game night in browsers: `server` is who may connect, `tab` is one connection, and js/ is its other end."""
