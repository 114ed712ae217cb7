"""Real nginx with TLS and the shipped configuration, in front of two servers."""

import socket
import ssl
import subprocess
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace

from tests.support.servers import PATIENCE, ServerProcess, Wire, free_port, until

SHIPPED = Path(__file__).parents[2] / "deploy" / "nginx.conf"
AROUND = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp;
    uwsgi_temp_path temp; scgi_temp_path temp;
    include site.conf;
}
"""
CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2"
    " -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
)


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


@contextmanager
def nginx_site(folder):
    """Only ports and paths are changed in the shipped file."""
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    with ExitStack() as stack:
        servers = [stack.enter_context(ServerProcess(folder / name)) for name in "ab"]
        port, text = free_port(), SHIPPED.read_text()
        for shipped, here in {
            "listen 443": f"listen 127.0.0.1:{port}",
            ":7463 ": f":{servers[0].port} ",
            ":7464 ": f":{servers[1].port} ",
            "/etc/ssl/goblin-bluff": str(folder),
            "/var/log/nginx": str(folder),
        }.items():
            assert shipped in text
            text = text.replace(shipped, here)
        (folder / "site.conf").write_text(text)
        (folder / "nginx.conf").write_text(AROUND)
        nginx = subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"])
        stack.callback(nginx.wait)
        stack.callback(nginx.terminate)
        until(lambda: is_listening(port), "nginx")
        certificate = folder / "fullchain.pem"
        trust, url = ssl.create_default_context(cafile=certificate), f"wss://127.0.0.1:{port}"
        # The threaded client reads and writes at once, which TLS 1.3's late tickets can upset.
        trust.maximum_version = ssl.TLSVersion.TLSv1_2

        def wire(*arguments, source="127.0.0.1", **how):
            plain = socket.create_connection(("127.0.0.1", port), PATIENCE, (source, 0))
            return stack.enter_context(closing(Wire(url, *arguments, sock=plain, ssl=trust, **how)))

        yield SimpleNamespace(
            url=url, port=port, servers=servers, wire=wire, certificate=certificate
        )
