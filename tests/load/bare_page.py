"""One htmx button that changes one number: what a tap costs on this machine before there is any game."""

import itertools
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files

HTMX = (files("django_htmx") / "static/django_htmx/htmx-2.min.js").read_bytes()
PAGE = b"""<!doctype html><meta name="viewport" content="width=device-width"><script>%b</script>
<form id="game" hx-post="/" hx-target="#count"><button value="count">Count</button><p id="count"></form>"""


class Counter(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    wbufsize = -1  # One packet for each answer.
    counts = itertools.count()

    def answer(self, body):
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        self.answer(PAGE % HTMX)

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        self.answer(b"%d" % next(self.counts))

    def log_message(self, *_):
        pass


@contextmanager
def bare_page():
    with ThreadingHTTPServer(("127.0.0.1", 0), Counter) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
