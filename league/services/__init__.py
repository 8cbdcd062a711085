"""Every write, whether it comes from a page, the API, the admin, an import or a command."""
