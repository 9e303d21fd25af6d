"""A site's end of the webhook."""

import base64
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

KEY = bytes(range(32))
SECRET = f"whsec_{base64.b64encode(KEY).decode()}"


class Delivery(NamedTuple):
    headers: dict
    body: bytes


class Receiver(ThreadingHTTPServer):
    def __init__(self, refusals=0):
        super().__init__(("127.0.0.1", 0), Handler)
        url = f"http://127.0.0.1:{self.server_port}/alerts"
        self.settings = {"webhook_url": url, "webhook_secret": SECRET}
        self.deliveries, self.refusals = [], refusals

    @property
    def events(self):
        return [json.loads(delivery.body) for delivery in self.deliveries]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.deliveries.append(Delivery(dict(self.headers), body))
        self.send_response(500 if len(self.server.deliveries) <= self.server.refusals else 204)
        self.end_headers()
