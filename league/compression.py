"""gzip, for whoever accepts it."""

import gzip
import re
from collections.abc import Callable
from hashlib import sha256
from threading import Lock
from typing import Any, NamedTuple, Self

from cachetools import LRUCache, cached
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers
from whitenoise.middleware import WhiteNoiseFileResponse

TEXT = re.compile(r"text/|image/svg|application/[^;]*(json|javascript|yaml|openapi)")
GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")
STATIC_BYTES = 4 * 2**20


def accepts_gzip(request: HttpRequest) -> bool:
    return bool(GZIP.search(request.META.get("HTTP_ACCEPT_ENCODING", "")))


class Packed(NamedTuple):
    """A reply that holds no secret, compressed once to be sent many times."""

    body: bytes
    headers: dict[str, str]

    @classmethod
    def of(cls, response: HttpResponse) -> Self:
        patch_vary_headers(response, ["Accept-Encoding"])
        etag = f'W/"{sha256(response.content).hexdigest()[:32]}"'  # weak, as it is for either encoding
        return cls(_gzipped(response.content), {**response.headers, "ETag": etag})

    def reply_to(self, request: HttpRequest) -> HttpResponse:
        if accepts_gzip(request):
            return HttpResponse(self.body, headers=self.headers | {"Content-Encoding": "gzip"})
        return HttpResponse(gzip.decompress(self.body), headers=self.headers)


def compress_replies(
    get_response: Callable[[HttpRequest], HttpResponseBase],
) -> Callable[[HttpRequest], HttpResponseBase]:
    """Only text, and only in answer to a GET.

    A compressed reply's length can give away a secret in it (BREACH). A link or a token is shown only in
    answer to the POST that makes it. Django masks a CSRF token anew each time, and pads what it compresses.
    """
    padded: Any = GZipMiddleware(get_response)

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.method not in ("GET", "HEAD"):
            return get_response(request)
        # Compressing weakens an ETag, and WhiteNoise knows its own only as it gave them.
        if known := request.META.get("HTTP_IF_NONE_MATCH"):
            request.META["HTTP_IF_NONE_MATCH"] = known.replace('W/"', '"')
        response = get_response(request)
        if response.status_code == 304:
            patch_vary_headers(response, ["Accept-Encoding"])
            if known and known == f"W/{response.get('ETag')}":
                response["ETag"] = known
        elif _is_plain_text(response):
            if not accepts_gzip(request):
                patch_vary_headers(response, ["Accept-Encoding"])
            elif isinstance(response, WhiteNoiseFileResponse):
                _compress_static_file(request, response)
            else:
                padded.process_response(request, response)
        return response

    return middleware


def _is_plain_text(response: HttpResponseBase) -> bool:
    is_whole = response.status_code != 206 and "Content-Encoding" not in response
    return is_whole and bool(TEXT.match(response.get("Content-Type", "")))


def _compress_static_file(request: HttpRequest, response: StreamingHttpResponse) -> None:
    patch_vary_headers(response, ["Accept-Encoding"])
    if request.method == "GET" and response.status_code == 200:
        body = _static_file(request.path, response)
        response.streaming_content = [body]
        response["Content-Encoding"], response["Content-Length"] = "gzip", len(body)
        response["ETag"] = f"W/{response['ETag']}"


@cached(LRUCache(STATIC_BYTES, len), key=lambda path, response: (path, response["ETag"]), lock=Lock())
def _static_file(path: str, response: StreamingHttpResponse) -> bytes:
    return _gzipped(response.getvalue())


def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6, mtime=0)
