"""The `cache` command, and what the other commands do when a host is out of reach."""

from remote import TRANSPORTS, RemoteTest


class CacheTest(RemoteTest):
    def setUp(self):
        super().setUp()
        self.link = self.proxy()
        self.cache = self.folder / "home/.cache/signalbox"

    def cached_files(self):
        return [path for path in self.cache.rglob("*") if path.is_file()]

    def test_offline_gives_the_cached_points_with_a_warning(self):
        expected = self.signalbox("export", self.logs).stdout
        for transport in TRANSPORTS:
            with self.subTest(transport):
                self.add_host(f"testbed:{self.link.port}", transport)
                location = f"{transport}:logs"
                self.link.tell("up")
                online = self.json("summary", location)
                self.link.tell("cut")
                result = self.signalbox("export", location)
                self.assert_same_export(result.stdout, expected)
                self.assertRegex(result.stderr, f"warning: .*cached points of {transport}:~/logs, from 2")
                offline = self.json("summary", location)
                lost = {"state": "unknown", "cause": "Its host cannot be reached, so how it stands is not known."}
                self.assertEqual(offline["runs"], [run | lost for run in online["runs"]])
                self.assertEqual(len(offline["warnings"]), 1)
                self.assertIn("warning:", self.signalbox("screenshot", location, "-o", "shot.png").stderr)

    def test_offline_without_a_cache_fails(self):
        self.add_host(f"testbed:{self.link.port}", "auto")
        self.signalbox("summary", "auto:small")
        self.link.tell("cut")
        self.assertEqual(self.signalbox("export", "auto:logs", status=1).stdout, "")
        self.signalbox("export", "auto:small")
        self.signalbox("cache", "--clear")
        self.assertEqual(self.signalbox("export", "auto:small", status=1).stdout, "")

    def test_offline_with_part_of_the_logs_cached_gives_them_and_fails(self):
        self.add_host(f"testbed:{self.link.port}", "auto")
        self.signalbox("summary", "auto:logs")
        self.link.tell("cut")
        max(self.cached_files(), key=lambda path: path.stat().st_size).unlink()
        result = self.signalbox("export", "auto:logs", status=1)
        self.assertGreater(result.stdout.count("\n"), 1)
        self.assertIn("not been read to the end", result.stderr)

    def test_a_refused_login_is_not_hidden_by_the_cache(self):
        self.signalbox("summary", "testbed:small")
        self.configure("PubkeyAuthentication no")
        result = self.signalbox("export", "testbed:small", status=1)
        self.assertEqual(result.stdout, "")
        self.assertIn("refused", result.stderr)

    def test_a_damaged_cache_is_rebuilt(self):
        expected = self.signalbox("export", "testbed:logs").stdout
        for path in self.cached_files():
            content = path.read_bytes()
            path.write_bytes(content[:len(content) // 2] + bytes(byte ^ 1 for byte in content[len(content) // 2:]))
        self.assert_same_export(self.signalbox("export", "testbed:logs").stdout, expected)
        self.configure(f"Port {self.closed_port}")
        self.assert_same_export(self.signalbox("export", "testbed:logs").stdout, expected)

    def test_the_limit_is_saved_and_applied_at_once(self):
        self.assertTrue(self.signalbox("cache").stdout.startswith(str(self.cache)))
        self.signalbox("summary", "testbed:logs")
        self.assertGreater(sum(path.stat().st_size for path in self.cached_files()), 1024)
        shown = self.signalbox("cache", "--limit", "1K").stdout
        self.assertEqual(self.signalbox("cache").stdout, shown)
        self.assertLessEqual(sum(path.stat().st_size for path in self.cached_files()), 1024)
        self.signalbox("cache", "--limit", "0")
        self.assertEqual(self.signalbox("export", "testbed:small").stdout, self.SMALL)
        self.assertEqual(self.cached_files(), [])

    def test_sizes(self):
        for size, expected in (("500", 500), ("2k", 2048), ("1.5G", 3 << 29), ("20 GiB", 20 << 30), ("1MB", 1 << 20)):
            with self.subTest(size):
                self.signalbox("cache", "--limit", size)
                self.assertRegex((self.folder / "home/.config/signalbox/hosts.json").read_text(),
                                 rf'"cache_limit": ?{expected}\b')
        for arguments in (["--limit", "big"], ["--limit=-1"], ["--limit", ""], ["--limit", "9999999T"], ["clear"]):
            with self.subTest(arguments):
                self.assertIn("Usage: signalbox cache", self.signalbox("cache", *arguments, status=2).stderr)
