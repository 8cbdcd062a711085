"""Lets a query on SQLite name any number of rows, as one on PostgreSQL can.

SQLite takes 32,766 parameters, and expressions 1,000 deep. Django gives it a parameter for each value of an
`__in`, and a chain of ORs for a prefetch through a foreign key. Here a long list goes as one JSON array.
"""

import json
from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models.fields.tuple_lookups import TupleIn
from django.db.models.lookups import In
from django.db.models.sql.compiler import SQLCompiler

LONGEST_PLAIN_LIST = 100


def teach_lookups() -> None:
    """Django compiles an expression by its `as_<vendor>` method, if it has one."""
    In.as_sqlite = _as_sqlite  # type: ignore[attr-defined]


def _as_sqlite(lookup: Any, compiler: SQLCompiler, connection: BaseDatabaseWrapper) -> tuple[str, Any]:
    if isinstance(lookup, TupleIn) and len(lookup.lhs) == 1 and lookup.rhs_is_direct_value():
        [column] = lookup.lhs
        lookup = In(column, [value for (value,) in lookup.rhs])
    if lookup.rhs_is_direct_value() and len(lookup.rhs) > LONGEST_PLAIN_LIST:
        placeholders, values = lookup.process_rhs(compiler, connection)
        if set(placeholders) <= set("(%s, )") and all(isinstance(value, int | str) for value in values):
            sql, parameters = lookup.process_lhs(compiler, connection)
            return f"{sql} IN (SELECT value FROM json_each(%s))", (*parameters, json.dumps(values))
    sql, parameters = lookup.as_sql(compiler, connection)
    return sql, parameters
