"""Who is calling, and what they may see of the league in the address."""

from functools import cached_property
from typing import Any

from django.shortcuts import get_object_or_404
from django.utils import translation
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext as _
from rest_framework.exceptions import NotAuthenticated, NotFound, PermissionDenied
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from league import languages
from league.errors import Refused
from league.models import AccessKey, League, Role
from league.services.transaction import Actor


class LeagueView(APIView):
    """Anyone may read a public league. An action may widen `writers`, or make reading `secretaries_only`.

    One that is `parties_only` needs a token, and sees for itself whose it must be.
    """

    writers: tuple[Role, ...] = (Role.SECRETARY,)
    secretaries_only = False
    parties_only = False

    @cached_property
    def league(self) -> League:
        key = self.request.auth
        if isinstance(key, AccessKey) and key.league.slug == self.kwargs["slug"]:
            return key.league
        return get_object_or_404(League, slug=self.kwargs["slug"])

    @cached_property
    def actor(self) -> Actor | None:
        """None for a visitor, and for another league's token."""
        key = self.request.auth
        return Actor.with_key(key) if isinstance(key, AccessKey) and key.league_id == self.league.pk else None

    @property
    def by(self) -> Actor:
        if self.request.auth is None:
            raise NotAuthenticated(_("This needs a token, sent as “Authorization: Bearer …”."))
        if self.actor is None:
            raise (
                PermissionDenied(_("That token is for another league."))
                if self.league.is_public
                else NotFound
            )
        return self.actor

    def asked(self, query: type[Serializer[Any]]) -> Any:
        """The parameters in the request's address."""
        serializer = query(data=self.request.query_params, context={"view": self})
        serializer.is_valid(raise_exception=True)
        return serializer.validated_data

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        handler = getattr(self, str(request.method).lower(), None)
        is_write = handler and request.method not in SAFE_METHODS
        if is_write and "preview" in request.query_params and not hasattr(handler, "has_preview"):
            raise Refused(_("This request has no preview, so nothing was done."), field="preview")

    def check_permissions(self, request: Request) -> None:
        is_shut_out = not self.league.is_public and self.actor is None
        if not is_shut_out:  # who must not tell it from a league that does not exist
            translation.activate(languages.dialect(self.league, languages.chosen(request)))
        if request.method not in SAFE_METHODS:
            self._require(self.writers)
        elif is_shut_out:
            raise NotFound
        elif self.secretaries_only:
            self._require((Role.SECRETARY,))

    def finalize_response(self, request: Request, response: Response, *args: Any, **kwargs: Any) -> Response:
        """A reply may be kept, but is checked by its ETag before each use, and a token's is not shared."""
        response = super().finalize_response(request, response, *args, **kwargs)
        patch_vary_headers(response, ["Authorization"])
        response["Cache-Control"] = "no-cache, private" if "Authorization" in request.headers else "no-cache"
        return response

    def _require(self, roles: tuple[Role, ...]) -> None:
        if self.by.role not in roles:
            raise PermissionDenied(_("That token is not allowed to do this."))
