"""The tables and columns that a state of the migrations has."""

from collections.abc import Sequence
from typing import Any

from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

Node = tuple[str, str]

# Who is signed in, and who has mistyped a password.
LEFT_OUT = ("sessions", "axes")


def last_applied(loader: MigrationLoader) -> list[Node]:
    applied = {node for node in loader.applied_migrations if node in loader.graph.nodes}
    followed = {
        parent.key
        for node in applied
        for parent in loader.graph.node_map[node].parents
        if parent[0] == node[0]
    }
    return sorted(node for node in applied - followed if node[0] not in LEFT_OUT)


def tables_at(loader: MigrationLoader, migrations: Sequence[Node]) -> dict[str, type[Model]]:
    models = loader.project_state(list(migrations)).apps.get_models(include_auto_created=True)
    return {
        model._meta.db_table: model
        for model in models
        if model._meta.managed and not model._meta.proxy and model._meta.app_label not in LEFT_OUT
    }


def columns_of(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    return {str(field.column): field for field in model._meta.local_concrete_fields if not field.generated}
