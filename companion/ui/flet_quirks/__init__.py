"""Every workaround for Flet. Each has a test that fails when Flet changes under it."""
