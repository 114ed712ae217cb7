"""A loopback stand-in for the server of Godot's official releases, and engines to put on it."""

import hashlib
import io
import sys
import threading
import zipfile
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib import resources

import pytest

WINDOWS = sys.platform == "win32"
EXE = ".exe" if WINDOWS else ""
needs_apt = pytest.mark.skipif(WINDOWS, reason="Windows has no apt, and no shell to imitate it")


def program(prints, status=0):
    """The content of a program for this system. It prints its arguments in place of `$*`."""
    if not WINDOWS:
        return f'#!/bin/sh\necho "{prints}"\nexit {status}\n'.encode()
    # pip's launcher runs the zipped Python script that is appended to it.
    launcher = (resources.files("pip._vendor.distlib") / "t64.exe").read_bytes()
    script = f"import sys; print({prints!r}.replace('$*', ' '.join(sys.argv[1:]))); exit({status})"
    return launcher + f'#!"{sys.executable}"\n'.encode() + zipped({"__main__.py": script})


def fake_engine(path, prints="4.6.3.stable.official.0123abc", status=0):
    """A program that by default answers `--version` as Godot does. Windows adds `.exe` to it."""
    path = path.with_name(path.name + EXE)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(program(prints, status))
    path.chmod(0o755)
    return path


def package_files(root):
    """The names, inside the package, of all its files that a wheel or an export must carry."""
    package = root / "python/goblin_bluff"
    found = (file.relative_to(package) for file in package.rglob("*") if file.is_file())
    return [file.as_posix() for file in found if not {"__pycache__", ".gdignore"} & {*file.parts}]


def zipped(files):
    """A zip archive in which every file is executable."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o100755 << 16
            archive.writestr(member, content)
    return packed.getvalue()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        server, wanted = self.server, self.headers["Range"]
        server.requests.append((self.path, wanted))
        if self.path not in server.files:
            return self.send_error(404)
        content = server.files[self.path]
        start = int(wanted[len("bytes=") : -1]) if wanted and server.honours_ranges else 0
        if start and start >= len(content):
            return self.send_error(416)
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(content) - start))
        self.end_headers()
        return self.wfile.write(content[start : server.cut_off.pop(self.path, None)])

    def log_message(self, *_):
        pass


class ReleaseServer(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.requests = []
        self.cut_off = {}
        """By path, the byte at which its next download breaks off."""
        self.honours_ranges = True

    def publish(self, ending, content, tag="4.6.3-stable"):
        """Add a file and its sum to a release, and return its path on the server."""
        name = f"Godot_v{tag}_{ending}"
        line = f"{hashlib.sha512(content).hexdigest()}  {name}\n".encode()
        sums = f"/{tag}/SHA512-SUMS.txt"
        self.files[sums] = self.files.get(sums, b"") + line
        self.files[f"/{tag}/{name}"] = content
        return f"/{tag}/{name}"


@contextmanager
def serving_releases():
    with ReleaseServer() as server:
        thread = threading.Thread(target=server.serve_forever, args=[0.01])
        thread.start()
        try:
            yield server
        finally:
            server.shutdown()
            thread.join()
