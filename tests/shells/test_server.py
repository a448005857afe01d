"""The server's calls and its guards."""

import contextlib
import http.client
import json
import socket
import time
import unittest

from program import run, scratch_folder, server


class Server(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        stack = contextlib.ExitStack()
        cls.addClassCleanup(stack.close)
        cls.port = stack.enter_context(server())

    def start(self, method, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        self.addCleanup(connection.close)
        connection.request(method, path, body, headers or {})
        return connection.getresponse()

    def call(self, name, **request):
        return json.load(self.start("POST", f"/api/{name}", json.dumps(request)))

    def test_calls_answer_as_the_commands_do(self):
        self.assertEqual(
            self.call("solve", rules="1,4 vs 2,3"), json.loads(run("solve", "1,4 vs 2,3", "--json").stdout)
        )
        self.assertIn("n,A,B\n0,loss,loss\n", self.call("table", rules="1,2", over=["n=0..3"], format="csv")["output"])
        self.assertEqual(self.call("sweep", rules="1..k", over=["k=1..9"])["max_period"], 10)
        self.assertEqual(self.call("read", rules="1, k; require k > 4")["parameters"][0]["least"], "5")
        self.assertEqual(self.call("play", rules="1,2", at="5", moves=["1"])["moves"], ["to 4", "to 3"])

    def test_errors_have_their_place(self):
        place = self.call("read", rules="piles a, b\ntake 1-3 from any")["error"]["place"]
        self.assertEqual(place, {"source": "the rules", "line": 2, "column": 6, "length": 3})
        for body in ("", "[]", '{"rules": 5}', '{"rules": "1", "format": 1}', '{"a":' * 100_000, b"\xff"):
            self.assertIn("error", json.load(self.start("POST", "/api/solve", body)))
        self.assertIn("error", self.call("nothing"))

    def test_other_sites_are_refused(self):
        for headers in (
            {"Host": "example.org"},
            {"Host": "127.0.0.1:1"},
            {"Origin": "http://example.org"},
            {"Origin": "null"},
        ):
            self.assertEqual(self.start("POST", "/api/examples", "{}", headers).status, 403)
        own = {"Host": f"localhost:{self.port}", "Origin": f"http://localhost:{self.port}"}
        self.assertEqual(self.start("POST", "/api/examples", "{}", own).status, 200)

    def test_no_request_names_a_file(self):
        file = scratch_folder(self) / "mine.game"
        file.write_text("take 1, 2")
        self.assertIn("error", self.call("solve", rules=str(file)))
        self.assertIn("error", self.call("sweep", rules="1..k", over=["k=1..3"], save=str(file.with_name("run"))))
        self.assertIn("error", self.call("solve", rules="octal 0.77", save=str(file.with_name("run"))))
        self.assertEqual(list(file.parent.iterdir()), [file])
        for path in (str(file), "/../examples/nim.game", "/font"):
            self.assertEqual(self.start("GET", path).status, 404)

    def test_a_range_request_gets_the_whole_file(self):
        whole = self.start("GET", "/main.js").read()
        for wanted in ("bytes=0-9", "bytes=5-", "bytes=-99999999", "bytes=0-1,4-5", "bytes=99999999-"):
            response = self.start("GET", "/main.js", headers={"Range": wanted})
            self.assertEqual((response.status, response.read()), (200, whole), wanted)
            self.assertIsNone(response.getheader("Content-Range"))
        self.assertIn("examples", json.load(self.start("POST", "/api/examples", "{}", {"Range": "bytes=0-9"})))

    def test_budgets(self):
        self.assertEqual(self.start("POST", "/api/solve", " " * 2_000_001).status, 413)
        self.assertEqual(self.start("POST", "/api/solve", "", {"Content-Encoding": "gzip"}).status, 411)
        self.assertEqual(self.call("solve", rules="take 1, 3e9", memory="100G")["stopped_by"], "memory")
        self.assertIn("stopped_by", self.call("sweep", rules="take S", subsets=["S=1..45"], time=0.2))

    def test_a_slow_request_does_not_block_the_others(self):
        slow = [self.start("POST", "/api/solve", '{"rules": "octal 0.6"}') for _ in range(2)]
        self.assertEqual(self.call("solve", rules="1,2")["period"], 3)
        for response in slow:
            self.assertEqual(response.read(1), b" ")  # still at work
            response.close()

    def test_a_call_may_outlast_the_limit_on_silence(self):
        self.assertEqual(self.call("solve", rules="octal 0.6", time=3)["stopped_by"], "time")

    def test_calls_beyond_those_that_run_at_once_wait_their_turn(self):
        request = json.dumps({"rules": "octal 0.6", "time": 0.5})
        for response in [self.start("POST", "/api/solve", request) for _ in range(40)]:
            self.assertIn("status", json.load(response))

    def test_a_long_answer_waits_for_a_reader_who_pauses(self):
        request = {"rules": "1,4 vs 2,3", "over": ["n=0..40000"], "show": "outcome,move,depth", "format": "html"}
        response = self.start("POST", "/api/table", json.dumps(request))
        while (first := response.read(1)) == b" ":
            pass
        time.sleep(3)  # longer than a sender may be silent
        self.assertEqual(json.loads(first + response.read())["rows"][-1][0], 40000)

    def test_methods(self):
        self.assertEqual([self.start(method, "/").status for method in ("PUT", "OPTIONS")], [405, 405])
        self.assertEqual([self.start("GET", "/api/solve").status, self.start("POST", "/", "").status], [404, 404])
        with socket.create_connection(("127.0.0.1", self.port)) as line:
            line.sendall(f"HEAD / HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n\r\n".encode())
            head, _, body = line.makefile("rb").read().partition(b"\r\n\r\n")
        self.assertEqual((head.split()[1], body), (b"200", b""))
        self.assertIn(b"Content-Security-Policy: default-src 'self'", head)

    def test_a_port_in_use_is_named(self):
        self.assertIn("Choose another with --port", run("serve", "--port", str(self.port)).stderr)
