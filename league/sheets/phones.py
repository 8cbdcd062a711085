"""Phone numbers that a spreadsheet took for numbers, and so lost their first 0 or +."""

from contextlib import suppress
from functools import cache


def restored(phone: str, time_zone: str) -> str:
    """The time zone gives the country. Where numbers have no 0 in front, as in Spain, nothing is added."""
    if (
        not (phone.isascii() and phone.isdigit())
        or phone.startswith("0")
        or not (country := _country(time_zone))
    ):
        return phone
    import phonenumbers  # slow to import, and most lists need none

    with suppress(phonenumbers.NumberParseException):
        number = phonenumbers.parse(phone, country)
        if phonenumbers.is_possible_number_with_reason(number) == phonenumbers.ValidationResult.IS_POSSIBLE:
            at_home = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.NATIONAL)
            abroad = phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
            spellings = phonenumbers.normalize_digits_only(at_home), abroad
            return next((whole for whole in spellings if whole in (f"0{phone}", f"+{phone}")), phone)
    return phone


@cache
def _country(time_zone: str) -> str | None:
    from pytz import country_timezones

    return next((country for country, zones in country_timezones.items() if time_zone in zones), None)
