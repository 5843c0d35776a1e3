"""What could fill the memory or block for ever is refused. tests/stress/limits.py has every limit."""

import os

from program import ProgramTest


class EndlessInputTest(ProgramTest):
    def sparse(self, name, start, mebibytes):
        path = self.write(name, start)
        os.truncate(path, mebibytes << 20)
        return path

    def test_a_huge_stored_file_is_left_unread(self):
        file = self.sparse("home/.config/signalbox/hosts.json", "", 65)
        self.assertRegex(self.signalbox("host", "add", "a", "b", status=1).stderr, "hosts.json: .*limit of 64")
        self.assertEqual(file.stat().st_size, 65 << 20)

    def test_a_pipe_in_place_of_a_file_is_not_opened(self):
        for file, command in (("home/.config/signalbox/hosts.json", "list"), ("ssh_config", "import")):
            with self.subTest(file):
                path = self.write(file, "")
                path.unlink()
                os.mkfifo(path)
                self.assertIn(f"{file}: It is a pipe", self.signalbox("host", command, status=1).stderr)
                path.unlink()

    def test_a_huge_ssh_config_is_not_imported_in_part(self):
        self.sparse("ssh_config", "Host a\n", 9)
        self.assertIn("limit of 8", self.signalbox("host", "import", status=1).stderr)

    def test_a_table_is_not_read_through_more_zeros_than_a_line_holds(self):
        self.sparse("logs/metrics.csv", "step,loss\n1,2\n", 17)
        summary = self.json("summary", "logs")
        self.assertEqual(summary["points"], 1)
        self.assertIn("Line 3 is longer than the limit of 16 MiB", summary["warnings"][0])

    def test_a_json_document_is_read_up_to_a_huge_value(self):
        self.write("logs/trainer_state.json", '{"log_history": [{"step": 1, "loss": 2}, "' + "x" * (26 << 20) + '"]}')
        summary = self.json("summary", "logs")
        self.assertEqual(summary["points"], 1)
        self.assertIn("a value is longer than the limit of 16 MiB", summary["warnings"][0])

    def test_a_filter_that_is_one_name_has_the_same_limit(self):
        self.write("logs/metrics.csv", "step,loss\n1,2\n")
        self.assertIn("at most 2", self.signalbox("summary", "logs", "--filter", "a" * 2001, status=2).stderr)

    def test_a_secret_is_not_read_without_end(self):
        result = self.signalbox("host", "secret", "local", "TOKEN", input="x" * 65_537, status=1)
        self.assertIn("at most 64 KiB", result.stderr)
