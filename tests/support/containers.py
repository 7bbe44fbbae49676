"""Servers in containers, where a Docker engine answers."""

import os
import shutil
import subprocess
from functools import cache


@cache
def docker_answers():
    """BEDSIDE_TEST_DOCKER=0 chooses the local programs even so."""
    if os.environ.get("BEDSIDE_TEST_DOCKER") == "0" or not shutil.which("docker"):
        return False
    try:
        return subprocess.run(["docker", "info"], capture_output=True, timeout=10).returncode == 0
    except subprocess.TimeoutExpired:
        return False


class Container:
    """Its ports are fixed, so that clients find it again after a restart."""

    def __init__(self, image, ports, environment):
        from testcontainers.core.container import DockerContainer

        self._definition = DockerContainer(image).with_envs(**environment)
        for inside, outside in ports.items():
            self._definition.with_bind_ports(inside, ("127.0.0.1", outside))
        self._container = None

    def start(self):
        if self._container is None:
            self._container = self._definition.start().get_wrapped_container()
        else:
            self.resume()
            self._container.start()

    def stop(self):
        self.resume()
        self._container.stop(timeout=0)

    def hang(self):
        self._container.pause()

    def resume(self):
        self._container.reload()
        if self._container.status == "paused":
            self._container.unpause()

    def close(self):
        if self._container is not None:
            self.resume()
            self._definition.stop()
