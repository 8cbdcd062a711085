from drf_standardized_errors.openapi import AutoSchema


class Schema(AutoSchema):
    def get_operation_id(self) -> str:
        """The league's own route is all prefix, so it would be called "root"."""
        return super().get_operation_id().replace("root_", "league_")

    def _should_add_http403_error_response(self) -> bool:
        """Rights depend on the token's league and role, and not on DRF's permission classes."""
        return bool(self.view.get_authenticators())
