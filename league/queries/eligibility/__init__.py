"""Players who should not have been signed, or on a card. They are flagged, and the secretary decides."""

from league.queries.eligibility.breaches import Flag
from league.queries.eligibility.cards import flags, flags_of, let_stand
from league.queries.eligibility.signings import flags_in, flags_on_signing

__all__ = ["Flag", "flags", "flags_in", "flags_of", "flags_on_signing", "let_stand"]
