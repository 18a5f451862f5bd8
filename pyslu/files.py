"""Writing a file so that a crash or a full disk leaves the old one intact."""

import os


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Raises OSError. A link is followed, and an existing file keeps its permissions."""
    if os.path.exists(path) and not os.path.isfile(path):
        with open(path, "wb") as stream:  # a pipe or a device cannot be replaced
            stream.write(data)
        return
    target = os.path.realpath(path)
    temporary = f"{target}.{os.urandom(4).hex()}.tmp"
    try:
        with open(temporary, "xb") as stream:
            if os.path.exists(target):
                os.chmod(temporary, os.stat(target).st_mode)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        os.replace(temporary, target)
    finally:
        if os.path.exists(temporary):
            os.remove(temporary)
