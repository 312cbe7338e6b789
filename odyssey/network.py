"""Where this computer listens, and how the others find it."""

import socket

LOOPBACK = "127.0.0.1"


def interface(on_network: bool) -> str:
    return "0.0.0.0" if on_network else LOOPBACK


def address(on_network: bool) -> str:
    """That of the interface with the default route. Connecting a UDP socket sends nothing."""
    if not on_network:
        return LOOPBACK
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return socket.gethostname()
        return str(probe.getsockname()[0])


def is_free(port: int, on_network: bool) -> bool:
    try:
        socket.create_server((interface(on_network), port)).close()
    except (OSError, OverflowError):
        return False
    return True
