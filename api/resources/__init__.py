"""Serializers and viewsets, a file a resource."""
