"""Servers that a test starts on loopback."""

import socket
import subprocess
import time
from contextlib import contextmanager


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=20):
    """A connection that fails counts as not yet."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            if result := condition():
                return result
        except OSError:
            pass
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)


@contextmanager
def running(command, port, log, seconds=20, **options):
    """Yields once the command listens on the port. Its output is appended to `log`."""

    def listens():
        assert process.poll() is None, log.read_text()
        socket.create_connection(("127.0.0.1", port)).close()
        return True

    with log.open("ab") as output:
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=output, **options)
    try:
        wait_until(listens, seconds)
        yield process
    finally:
        process.terminate()
        process.wait(120)
