"""Groups in the store. A node that meets no group imports only `shapes`."""
