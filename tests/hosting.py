"""Build the site, and serve it as GitHub Pages does: under a sub-path, with gzip."""

import fcntl
import gzip
import mimetypes
import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager, suppress
from functools import cache
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from subprocess import DEVNULL
from urllib.parse import unquote, urlsplit

from calculators.building.folder import DEFAULTS
from hooks.engine import precache
from odyssey import network
from tests.relays import free_port

ROOT = Path(__file__).parents[1]
SUB_PATH = "/pokemon/odyssey/"
NOWHERE = f"http://127.0.0.1:0{SUB_PATH}"
compress = cache(lambda data: gzip.compress(data, 6))


def mkdocs_build(folder, url, project):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--quiet", "-d", folder]
    environment = {**os.environ, "SITE_URL": url, "NO_MKDOCS_2_WARNING": "1"}
    return subprocess.run(
        command, cwd=project, env=environment, capture_output=True, text=True, check=False
    )


def build(folder, url, project=None):
    done = mkdocs_build(folder, url, project or copy_project(Path(f"{folder}-project")))
    assert done.returncode == 0, done.stdout + done.stderr
    return folder


def built_once(project, edits=()):
    """By whichever process asks first. An edit is a file, its old text and its new text."""
    with Path(f"{project}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not project.exists():
            copy_project(project)
            for name, old, new in edits:
                (project / name).write_text((project / name).read_text().replace(old, new))
            build(project / "unfinished", NOWHERE, project).rename(project / "site")
    return project / "site"


def moved(site, folder, url):
    """A copy of what `built_once` gave, as if built for this address."""
    shutil.copytree(site, folder)
    for page in [*folder.rglob("*.html"), folder / "sitemap.xml"]:
        page.write_text(page.read_text().replace(NOWHERE, url))
    precache.write_worker(folder, is_offline=True)
    return folder


def copy_project(folder):
    """An editable copy with the default tables. It shares the tools and the compiled engine."""
    for name in ("calculators", "docs", "hooks"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(DEFAULTS, folder / "tables")
    for name in ("mkdocs.yml", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    (ROOT / ".cache").mkdir(exist_ok=True)
    for name in ("node_modules", ".cache"):
        (folder / name).symlink_to(ROOT / name)
    return folder


@contextmanager
def serving(command, folder):
    """Run a server, given `{port}`. Yields a function that waits for a page to hold some text."""
    # `odyssey serve` takes the next one too.
    port = next(each for each in iter(free_port, None) if network.is_free(each + 1, False))

    def wait_for(address, text):
        deadline = time.monotonic() + 90
        while time.monotonic() < deadline and server.poll() is None:
            with suppress(OSError), closing(HTTPConnection("127.0.0.1", port)) as connection:
                connection.request("GET", f"/{address}")
                if text in (page := connection.getresponse().read().decode()):
                    return page
            time.sleep(0.05)
        raise TimeoutError(f"{text} never came to {address}")

    command = [str(part).format(port=port) for part in command]
    server = subprocess.Popen(command, cwd=folder, stdout=DEVNULL, stderr=DEVNULL)
    try:
        wait_for("", "Odyssey")
        yield wait_for
    finally:
        server.terminate()
        server.wait()


def editing_server(project):
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "-a", "127.0.0.1:{port}"]
    return serving(command, project)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        with suppress(ConnectionError):
            self.answer(unquote(urlsplit(self.path).path))

    def answer(self, path):
        host = self.server
        host.requests.append(path)
        verdict = host.interfere(path)
        if verdict == "drop":
            self.close_connection = True
            return None
        if verdict == 301:
            return self.send(301, b"", "text/plain", Location=f"/ailleurs{self.path}")
        if verdict:
            return self.send(verdict, b"", "text/plain")
        file = host.folder / path.removeprefix(SUB_PATH).lstrip("/")
        if file.is_dir() and not path.endswith("/"):
            return self.send(301, b"", "text/plain", Location=self.path.replace(path, path + "/"))
        file = file / "index.html" if file.is_dir() else file
        if not path.startswith(SUB_PATH) or not file.is_file():
            return self.send(404, (host.folder / "404.html").read_bytes(), "text/html")
        kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
        if file.suffix in (".xz", ".png"):
            return self.send(200, file.read_bytes(), kind)
        return self.send(200, compress(file.read_bytes()), kind, **{"Content-Encoding": "gzip"})

    def send(self, status, body, kind, **headers):
        self.send_response(status)
        lifetime = "max-age=600" if status == 200 else "no-store"
        fixed = {"Content-Type": kind, "Content-Length": len(body), "Cache-Control": lifetime}
        for name, value in (fixed | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.server.deliver(self.wfile, body)

    def log_message(self, *_):
        pass


class Host(ThreadingHTTPServer):
    """`interfere(path)` may wait, then return "drop", a status, or None to serve the file."""

    request_queue_size = 64

    def __init__(self, folder=None):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.reset(folder)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def reset(self, folder):
        self.folder = folder
        self.requests = []
        self.interfere = lambda path: None

    def deliver(self, stream, body):
        stream.write(body)

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
