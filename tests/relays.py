"""Real brokers, on loopback."""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path

from odyssey import network

ROOT = Path(__file__).parents[1]


def mosquitto():
    return shutil.which("mosquitto", path=f"{os.environ['PATH']}:/usr/sbin")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Relay:
    def __init__(self, command, port):
        self.command, self.port, self.url = command, port, f"ws://127.0.0.1:{port}"

    @classmethod
    def embedded(cls):
        port = free_port()
        return cls([sys.executable, "-m", "odyssey", "relay", "--port", str(port)], port)

    @classmethod
    def mosquitto(cls, folder, password=None, rights="readwrite"):
        """With a password, its one user is « table »."""
        assert mosquitto(), "Mosquitto is needed. On Debian or Ubuntu: apt install mosquitto"
        port, settings = free_port(), folder / "mosquitto.conf"
        # As root it would become another user, who could not read this folder.
        lines = ["user root", f"allow_anonymous {str(not password).lower()}"]
        if password:
            users, acl = folder / "users", folder / "acl"
            subprocess.run(["mosquitto_passwd", "-b", "-c", users, "table", password], check=True)
            acl.write_text(f"user table\ntopic {rights} odyssey/#\n")
            lines += [f"password_file {users}", f"acl_file {acl}"]
        # Version 2.0 does not start with a WebSocket listener alone.
        lines += [f"listener {free_port()} 127.0.0.1", f"listener {port} 127.0.0.1"]
        settings.write_text("\n".join([*lines, "protocol websockets", "socket_domain ipv4", ""]))
        return cls([mosquitto(), "-c", settings], port)

    def start(self):
        silent = subprocess.DEVNULL
        self.program = subprocess.Popen(self.command, cwd=ROOT, stdout=silent, stderr=silent)
        for _ in range(600):
            with socket.socket() as probe:
                if not probe.connect_ex(("127.0.0.1", self.port)):
                    return self
            time.sleep(0.05)
        raise TimeoutError(self.command)

    def stop(self):
        self.program.kill()
        self.program.wait()
        for _ in range(600):
            if network.is_free(self.port, False):
                return
            time.sleep(0.05)
        raise TimeoutError(self.command)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
