import runpy

from distributed import Client, LocalCluster

import pyslu
from tests.corpora import EXAMPLES


def count_loads():
    """Runs on each worker, before any engine reaches it."""
    original = pyslu.Engine.from_bytes.__func__
    pyslu.loads = 0

    def from_bytes(cls, data):
        pyslu.loads += 1
        return original(cls, data)

    pyslu.Engine.from_bytes = classmethod(from_bytes)


def test_a_log_on_a_real_cluster(demo, write):
    count_intents = runpy.run_path(str(EXAMPLES / "dask_logs.py"))["count_intents"]
    logs = [
        write(f"{i}.log", "flights to Rome\ncancel my flight\nflights to Oslo\n" * 10)
        for i in range(8)
    ]
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    with LocalCluster(**options) as cluster, Client(cluster) as client:
        client.run(count_loads)
        counts = count_intents(client, write("demo.slu", demo.to_bytes()), logs)
        assert counts == {"find_flight": 160, "cancel_flight": 80}
        assert list(client.run(lambda: pyslu.loads).values()) == [1, 1]
        assert client.submit(demo.parse, "flights to Rome").result() == demo.parse(
            "flights to Rome"
        )
