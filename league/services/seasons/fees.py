"""Fees and fines. They may be settled after their season has closed."""

from league.models import Fee
from league.models.changes import Kind
from league.services import changes
from league.services.rows import save
from league.services.transaction import Actor, write


@write()
def save_fees(*, fees: list[Fee], by: Actor) -> None:
    for fee in fees:
        save(fee, by=by)


@write()
def remove_fee(*, fee: Fee, by: Actor) -> None:
    if Fee.objects.filter(pk=fee.pk).delete()[0]:
        changes.record(Kind.FEE_DELETED, fee, name=fee, by=by)
