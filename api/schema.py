from typing import Any

from drf_standardized_errors.openapi import AutoSchema

from api import reference


class Schema(AutoSchema):
    def get_operation_id(self) -> str:
        """The league's own route is all prefix, so it would be called "root"."""
        return super().get_operation_id().replace("root_", "league_")

    def get_auth(self) -> list[Any]:
        """A token where one is always needed. What anybody may read of a public league has no padlock."""
        is_guarded = any(getattr(self.view, only, False) for only in ("secretaries_only", "parties_only"))
        return [each for each in super().get_auth() if each and (is_guarded or self.method != "GET")]

    def _should_add_http401_error_response(self) -> bool:
        """A wrong token is refused even where none is needed."""
        return bool(self.view.get_authenticators())

    def _should_add_http403_error_response(self) -> bool:
        """Rights depend on the token's league and role, and not on DRF's permission classes."""
        return bool(self.view.get_authenticators())


def add_the_words(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    result["info"]["description"] = reference.GUIDE
    result["tags"] = [
        {"name": tag, "description": group.description} for tag, group in reference.GROUPS.items()
    ]
    for operation in (operation for path in result["paths"].values() for operation in path.values()):
        operation["summary"] = reference.summary_of(operation["tags"][0], operation["operationId"])
    return result
