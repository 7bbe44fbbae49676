import subprocess
import sys
from contextlib import closing

import pytest

from bedside_serving import tracing
from bedside_serving.errors import BedsideError
from tests.support.prometheus import Collector

ENDPOINT = "OTEL_EXPORTER_OTLP_ENDPOINT"


def test_a_service_imports_nothing_of_opentelemetry_while_traces_are_off(monkeypatch):
    monkeypatch.delenv(ENDPOINT, raising=False)
    script = """
import sys, bedside_cli.commands.run, bedside_serving.channels
from bedside_serving import tracing
with tracing.exporting("safety"), tracing.span("call", "server") as span:
    print(span, repr(tracing.current()), any("opentelemetry" in name for name in sys.modules))
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True, timeout=120)
    assert output == "None '' False\n"


def test_a_failure_is_traced_by_its_type_and_not_its_message(monkeypatch):
    with closing(Collector()) as collector:
        monkeypatch.setenv(ENDPOINT, collector.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        with tracing.exporting("safety"), pytest.raises(KeyError), tracing.span("call", "server"):
            raise KeyError("a patient's words")
    ((service, span),) = collector.spans()
    assert (service, span.status.code) == ("bedside-safety", span.status.STATUS_CODE_ERROR)
    assert b"KeyError" in collector.bodies[0]
    assert b"patient" not in collector.bodies[0]


@pytest.mark.parametrize(
    ("endpoint", "advice"), [("4318", "http://"), ("http://127.0.0.1:1", r"bedside\[tracing\]")]
)
def test_traces_that_cannot_work_stop_start_up(monkeypatch, endpoint, advice):
    monkeypatch.setenv(ENDPOINT, endpoint)
    monkeypatch.setitem(sys.modules, "bedside_serving.spans", None)
    with pytest.raises(BedsideError, match=f"{ENDPOINT}.*{advice}"), tracing.exporting("safety"):
        pass
