"""One shape for every error."""

from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from drf_standardized_errors.handler import ExceptionHandler
from rest_framework import exceptions, serializers, status
from rest_framework.response import Response

from league.errors import Busy, Forbidden, Refused, Stale
from league.outages import is_outage


class ErrorSerializer(serializers.Serializer[Any]):
    code = serializers.CharField()
    detail = serializers.CharField()
    attr = serializers.CharField(allow_null=True, help_text="The field at fault, such as games.2.record.")


class ErrorsSerializer(serializers.Serializer[Any]):
    type = serializers.CharField(help_text="validation_error, client_error or server_error.")
    errors = ErrorSerializer(many=True)  # type: ignore[assignment]


class Conflict(exceptions.APIException):
    status_code = status.HTTP_409_CONFLICT
    default_code = "stale"


class Unavailable(exceptions.APIException):
    status_code = status.HTTP_503_SERVICE_UNAVAILABLE
    default_code = "unavailable"
    wait = Busy.RETRY_SECONDS


class Handler(ExceptionHandler):
    def convert_known_exceptions(self, exc: Exception) -> Exception:
        if isinstance(exc, Stale):
            return Conflict(str(exc))
        if isinstance(exc, Busy):
            return Unavailable(str(exc))
        if isinstance(exc, Forbidden):
            return exceptions.PermissionDenied(str(exc))
        if isinstance(exc, Refused):
            by_field: dict[str, Any] = {}
            for message, field, code in exc.problems:
                by_field.setdefault(field or "non_field_errors", []).append(
                    exceptions.ErrorDetail(message, code)
                )
            return exceptions.ValidationError(by_field)
        if is_outage(exc):
            return Unavailable(_("The database is not answering. Send the same request again shortly."))
        if isinstance(exc, RequestDataTooBig | RecursionError):
            return exceptions.ParseError(_("The request is too large, or too deeply nested."), "too_large")
        return super().convert_known_exceptions(exc)

    def report_exception(self, exc: exceptions.APIException, response: Response) -> None:
        if not isinstance(self.exc, Busy):  # which is no fault, and needs no traceback
            super().report_exception(exc, response)

    def format_exception(self, exc: exceptions.APIException) -> dict[str, Any]:
        body: dict[str, Any] = super().format_exception(exc)
        if isinstance(self.exc, Stale) and (current := getattr(self.context["view"], "current_state", None)):
            body["current"] = current()
        return body


@csrf_exempt
def not_found(request: HttpRequest) -> JsonResponse:
    error = {"code": "not_found", "detail": _("There is no such route. See /api/v1/docs/."), "attr": None}
    return JsonResponse({"type": "client_error", "errors": [error]}, status=status.HTTP_404_NOT_FOUND)
