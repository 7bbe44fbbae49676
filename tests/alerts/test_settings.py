import pytest

from bedside_alerts.server import create
from bedside_alerts.settings import AlertsSettings
from bedside_serving.errors import BedsideError
from tests.support.webhook import SECRET

HOOK = "http://127.0.0.1:9/hook?token=hush"


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"urgent_contacts": "nurse@ward.test"}, "URGENT_CONTACTS: address 1"),
        ({"urgent_contacts": f"{HOOK} ftp://hush"}, "URGENT_CONTACTS: address 2"),
        ({"duty_contacts": f"{HOOK}>{HOOK}"}, "DUTY_CONTACTS"),
        ({"urgent_contacts": HOOK}, "WEBHOOK_SECRET"),
        ({"urgent_contacts": "mailto:nurse@ward.test"}, "SMTP_HOST"),
        ({"webhook_secret": "hush"}, "WEBHOOK_SECRET"),
        ({"webhook_secret": "whsec_hush!"}, "WEBHOOK_SECRET"),
        ({"nudge_webhook": "mailto:nurse@ward.test"}, "NUDGE_WEBHOOK"),
        ({"console_url": "ward.test"}, "CONSOLE_URL"),
        ({"wards": "7A, 7B"}, "WARDS: Invalid JSON"),
        ({"wards": '{"default": {}}'}, "WARDS: a ward's id"),
        ({"wards": '{"7A": {"hours": "hush"}}'}, "WARDS: 7A: hours"),
        ({"wards": '{"7A": {"urgent_contacts": "ftp://hush"}}'}, "WARDS: 7A: address 1"),
        ({"wards": f'{{"7A": {{"duty_contacts": "{HOOK}"}}}}'}, "WEBHOOK_SECRET"),
        ({"time_zone": "Taipei"}, "TIME_ZONE"),
        ({"time_zone": "Asia"}, "TIME_ZONE"),
        ({"duty_hours": "weekdays"}, "DUTY_HOURS"),
        ({"duty_hours": "mon 08:00-25:00"}, "DUTY_HOURS"),
        ({"holidays": "2027-02-30"}, "HOLIDAYS"),
        ({"test_page_time": "noon"}, "TEST_PAGE_TIME"),
        ({"smtp_username": "ward", "smtp_security": "none"}, "SMTP_SECURITY"),
        (
            {"duty_contacts": HOOK, "synthetic_webhook": HOOK, "webhook_secret": SECRET},
            "SYNTHETIC_WEBHOOK",
        ),
    ],
)
def test_wrong_setting_is_named_without_quoting_secrets(fields, named):
    with pytest.raises(BedsideError, match=f"BEDSIDE_ALERTS_{named}") as error:
        AlertsSettings.load(**fields)
    assert "hush" not in str(error.value)


@pytest.mark.parametrize("between", [" ", ",", ", ", " ; ", "\n"])
def test_contacts_are_split_without_cutting_an_address(between):
    addresses = [f"{HOOK}&to=a,b", f"{HOOK}2"]
    settings = AlertsSettings.load(urgent_contacts=between.join(addresses), webhook_secret=SECRET)
    assert [contact.address for contact in settings.contacts().urgent] == addresses


def test_cluster_does_not_start_without_a_round_the_clock_contact():
    with pytest.raises(BedsideError, match="BEDSIDE_ALERTS_URGENT_CONTACTS"):
        create(settings=AlertsSettings.load())


def test_service_does_not_start_without_a_database():
    with pytest.raises(BedsideError, match="BEDSIDE_ALERTS_DATABASE_URL"):
        create(settings=AlertsSettings.load(require_urgent_contact=False))
