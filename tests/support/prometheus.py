"""A real Prometheus with the shipped rules, and an OTLP collector, both on loopback."""

import json
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import yaml
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from tests.support.programs import ROOT, free_port, program

CONFIG = ROOT / "deploy" / "prometheus"


class Prometheus:
    def __init__(self, url, http):
        self._url, self._http = url, http

    async def api(self, path, **params):
        """None until it has started."""
        with suppress(httpx.TransportError):
            response = await self._http.get(f"{self._url}/api/v1/{path}", params=params)
            if response.status_code != 503:
                assert response.is_success, f"{params}: {response.text}"
                return response.json()["data"]
        return None

    async def query(self, expression):
        """The series that have a number."""
        found = await self.api("query", query=expression) or {"result": []}
        return [series for series in found["result"] if series["value"][1] != "NaN"]


@contextmanager
def scraping(cluster):
    """The shipped configuration, quicker, and with a file's targets in the place of DNS's."""
    config = yaml.safe_load((CONFIG / "prometheus.yml").read_text())
    # A scrape may take no longer than its interval.
    config["global"] = {"scrape_interval": "3s", "evaluation_interval": "1s"}
    config["rule_files"] = [str(CONFIG / name) for name in config["rule_files"]]
    (job,) = config["scrape_configs"]
    (discovery,) = job.pop("dns_sd_configs")
    job["static_configs"] = [
        {"targets": [f"127.0.0.1:{each.metrics_port}"], "labels": {"__meta_dns_name": each.service}}
        for each in cluster.replicas
        if each.service in discovery["names"]
    ]
    file, address = cluster.folder / "prometheus.yml", f"127.0.0.1:{free_port()}"
    file.write_text(json.dumps(config))
    command = [program("prometheus"), f"--config.file={file}", f"--web.listen-address={address}"]
    with subprocess.Popen([*command, "--log.level=error"], cwd=cluster.folder) as process:
        try:
            yield Prometheus(f"http://{address}", cluster.http)
        finally:
            process.kill()


class Collector(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.bodies = []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def spans(self):
        """Pairs of a service's name and a span."""
        return [
            (name, span)
            for body in list(self.bodies)
            for group in ExportTraceServiceRequest.FromString(body).resource_spans
            for name in [
                a.value.string_value for a in group.resource.attributes if a.key == "service.name"
            ]
            for scope in group.scope_spans
            for span in scope.spans
        ]

    def close(self):
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.bodies.append(self.rfile.read(int(self.headers["content-length"])))
        self.send_response(200)
        self.send_header("content-length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass
