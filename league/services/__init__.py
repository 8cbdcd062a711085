"""Every write. Each subject is a package, which lists its services in its `__init__.py`."""
