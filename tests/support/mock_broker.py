"""librdkafka's mock cluster as a program. It prints its port, then obeys `down` and `up`.

Given a port, it sends clients there instead, for a proxy to stand in front of it.
"""

import ctypes
import sys
from importlib.metadata import files

_PRODUCER = 0
_BROKER = 1


def main():
    path = next(f for f in files("confluent-kafka") if f.name.startswith("librdkafka"))
    library = ctypes.CDLL(str(path.locate()))

    def call(name, *arguments, returns=ctypes.c_void_p):
        function = getattr(library, f"rd_kafka_{name}")
        function.restype = returns
        return function(*arguments)

    error = ctypes.create_string_buffer(512)
    configuration = ctypes.c_void_p(call("conf_new"))
    call("conf_set", configuration, b"log_level", b"0", error, len(error))
    client = ctypes.c_void_p(call("new", _PRODUCER, configuration, error, len(error)))
    cluster = ctypes.c_void_p(call("mock_cluster_new", client, 1))
    if hasattr(library, "rd_kafka_mock_group_initial_rebalance_delay_ms"):
        call("mock_group_initial_rebalance_delay_ms", cluster, 0)
    address = call("mock_cluster_bootstraps", cluster, returns=ctypes.c_char_p).decode()
    if len(sys.argv) > 1:
        call("mock_broker_set_host_port", cluster, _BROKER, b"127.0.0.1", int(sys.argv[1]))
    print(address.rpartition(":")[2], flush=True)
    for line in sys.stdin:
        call(f"mock_broker_set_{line.strip()}", cluster, _BROKER)
        print("done", flush=True)


if __name__ == "__main__":
    main()
