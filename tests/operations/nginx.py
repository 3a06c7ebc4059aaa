"""Real nginx on deploy/nginx.conf, with only its addresses and paths changed."""

import re
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

from tests.server import eventually, free_port

CONF = Path(__file__).parents[2] / "deploy" / "nginx.conf"
PROGRAM = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")

_CERTIFY = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost"
    " -addext subjectAltName=IP:127.0.0.1 -keyout tls/privkey.pem -out tls/fullchain.pem"
)
_NODE = re.compile(r" +server 172\.29\.80\.\d+:8000 .*\n")
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx:
    def __init__(self, folder, node_ports):
        self.folder = folder
        self.port, self.plain_port = free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        text = CONF.read_text()
        lines = _NODE.findall(text)
        nodes = (lines[0].replace("172.29.80.11:8000", f"127.0.0.1:{port}") for port in node_ports)
        for theirs, ours in {
            "".join(lines): "".join(nodes),
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/var/log/nginx/": f"{folder}/",
            "/run/": f"{folder}/",
            "worker_processes auto": "worker_processes 1",
            "\nhttp {": "\nhttp {" + "".join(f"{kind}_temp_path {kind};" for kind in _TEMPORARY),
        }.items():
            assert theirs in text
            text = text.replace(theirs, ours)
        (folder / "nginx.conf").write_text(text)

    def __enter__(self):
        (self.folder / "tls").mkdir()
        subprocess.run(_CERTIFY.split(), cwd=self.folder, check=True, capture_output=True)
        command = [PROGRAM, "-p", self.folder, "-c", "nginx.conf", "-g", "daemon off;"]
        with (self.folder / "stderr.log").open("w") as log:
            self.process = subprocess.Popen(command, stderr=log)
        eventually(self._listens)
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait(60)

    def trust(self):
        return ssl.create_default_context(cafile=self.folder / "tls" / "fullchain.pem")

    def logs(self):
        return "".join(log.read_text() for log in self.folder.glob("*.log"))

    def _listens(self):
        assert self.process.poll() is None, self.logs()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
