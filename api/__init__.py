"""The REST API. It reads the models, and writes through the services."""
