"""`odyssey relay`, and the relay that `odyssey serve` includes."""

import os
import subprocess

from odyssey import network
from odyssey.project import PACKAGE, CommandError, Project


def start(project: Project, port: int, on_network: bool) -> tuple[subprocess.Popen[bytes], str]:
    """With its address. It lives as long as this process, whatever program that then runs."""
    project.install_tools()
    if not (project.tools / "node_modules" / "aedes").is_dir():
        raise CommandError("Cette copie du site est trop ancienne pour avoir un relais.")
    if not network.is_free(port, on_network):
        raise CommandError(f"Le port {port} n’est pas libre pour le relais : essayez --port 8123.")
    script, interface = PACKAGE / "relay.mjs", network.interface(on_network)
    reading, writing = os.pipe()
    os.set_inheritable(writing, True)
    command = ["node", str(script), str(project.tools), interface, str(port)]
    program = subprocess.Popen(command, stdin=reading)
    os.close(reading)
    address = f"ws://{network.address(on_network)}:{port}"
    print(f"Relais pour une table en direct : {address}", flush=True)
    return program, address


def run(project: Project, port: int, on_network: bool) -> int:
    return start(project, port, on_network)[0].wait()
