from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

import games
from api.parsers import BoundedJSONParser

EXAMPLE = "Rules: block\nA: Ann\nB: Ben\nHand\nblocked\npips A 3; pips B 5\n"


class RecordParser(BoundedJSONParser):
    max_bytes = 6 * 2**20  # the longest record, with every byte of it escaped, as in \u0041


class RecordField(serializers.CharField):
    """Any text at all: what is wrong with it is for the referee to say."""

    def __init__(self) -> None:
        super().__init__(allow_blank=True, trim_whitespace=False)
        self.validators = []


class RecordSerializer(serializers.Serializer[Any]):
    record = RecordField()


class RemarkSerializer(serializers.Serializer[Any]):
    hand = serializers.IntegerField(allow_null=True)
    line = serializers.IntegerField(allow_null=True)
    message = serializers.CharField()


class FaultSerializer(RemarkSerializer):
    code = serializers.CharField()


class HandSerializer(serializers.Serializer[Any]):
    end = serializers.CharField(allow_null=True, help_text="out, blocked, target, or null if unfinished.")
    scores = serializers.ListField(child=serializers.IntegerField())


class VerdictSerializer(serializers.Serializer[Any]):
    """An invalid record has only `valid` and `error`."""

    valid = serializers.BooleanField()
    error = FaultSerializer(required=False)
    finished = serializers.BooleanField(required=False)
    winner = serializers.IntegerField(required=False, allow_null=True, help_text="A side, counting from 0.")
    scores = serializers.ListField(child=serializers.IntegerField(), required=False)
    hands = HandSerializer(many=True, required=False)
    notes = RemarkSerializer(many=True, required=False)
    more_notes = serializers.IntegerField(
        required=False, help_text=f"How many were left out: only {games.MAX_NOTES} silent turns get a note."
    )


class Replay(APIView):
    authentication_classes = []
    parser_classes = [RecordParser]

    @extend_schema(
        request=RecordSerializer,
        responses=VerdictSerializer,
        examples=[OpenApiExample("A hand from a score sheet", {"record": EXAMPLE}, request_only=True)],
    )
    def post(self, request: Request) -> Response:
        """Referee a record. The answer is 200 and the verdict, whether the record is valid or not."""
        sent = RecordSerializer(data=request.data)
        sent.is_valid(raise_exception=True)
        return Response(games.replay(sent.validated_data["record"]).as_json())
