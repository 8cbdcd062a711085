"""The API's description of itself."""

from threading import Lock
from typing import Any

from django.http import HttpResponse
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView
from rest_framework.request import Request

from league import languages
from league.compression import Packed

# Making it takes seconds, and the generator keeps its state in globals, so two at once would fail.
_making = Lock()
_made: dict[str, Packed] = {}


class Schema(SpectacularAPIView):
    """Each process makes it once, when first asked, and keeps it as YAML and as JSON."""

    @extend_schema(exclude=True)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> HttpResponse:
        with _making:
            if not _made:
                _made.update(_make())
        renderer = request.accepted_renderer
        response = _made[renderer.format].reply_to(request)
        charset = f"; charset={renderer.charset}" if renderer.charset else ""
        response["Content-Type"] = renderer.media_type + charset
        response["Content-Disposition"] = f'inline; filename="Matador.{renderer.format}"'
        return response


def _make() -> dict[str, Packed]:
    """From no request, as nothing that the first caller asked for may shape what everybody gets."""
    generator: Any = SchemaGenerator
    with languages.in_english():
        schema = generator().get_schema(request=None, public=True)
        return {
            renderer.format: Packed.of(HttpResponse(renderer.render(schema, renderer_context={})))
            for renderer in (OpenApiYamlRenderer(), OpenApiJsonRenderer())
        }
