"""Stands in for a notification service, on the loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Receiver:
    """Give `url` to `--notify`. It refuses while `failing`, and hangs until it is `open`."""

    def __init__(self):
        self.taken, self.refused, self.failing = [], 0, False  # each one taken is its path and its JSON
        self.open, self.called = threading.Event(), threading.Event()
        self.open.set()
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                sent = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                receiver.called.set()
                receiver.open.wait()
                failing = receiver.failing
                if failing:
                    receiver.refused += 1
                else:
                    receiver.taken.append((self.path, sent))
                self.send_response(500 if failing else 200)
                self.send_header("Content-Length", "0")
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.place = f"127.0.0.1:{self._server.server_port}"
        self.url = f"json://{self.place}/club"

    @property
    def messages(self):
        return [sent["message"] for _, sent in self.taken]

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.open.set()
        self._server.shutdown()
        self._server.server_close()
