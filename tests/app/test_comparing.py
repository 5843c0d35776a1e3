"""`summary` with a filter, and as the table of the Runs page."""

import csv

from program import ProgramTest


class ComparingTest(ProgramTest):
    def setUp(self):
        super().setUp()
        for name, rate, loss in (("a", "1e-4", 3), ("b", "5e-4", 1), ("c", "1e-2", 0)):
            self.write(f"logs/{name}/progress.csv", f"step,loss\n1,9\n2,{loss}\n")
            self.write(f"logs/{name}/params.json", f'{{"optimizer": {{"lr": {rate}}}, "batch": 8}}')

    def test_filters_the_summary(self):
        runs = self.json("summary", "logs", "--filter", "lr < 1e-3 best 1 by loss")["runs"]
        self.assertEqual([(run["name"], run["hparams"]) for run in runs], [("b", {"optimizer.lr": 5e-4, "batch": 8})])

    def test_prints_what_differs_with_the_best_first(self):
        output = self.signalbox("summary", "logs", "--csv", "--differing", "--metric", "loss", "--filter",
                                "best 2 by min(loss)").stdout
        rows = list(csv.DictReader(output.splitlines()))
        self.assertEqual([(row["name"], row["last(loss)"]) for row in rows], [("c", "0"), ("b", "1")])
        self.assertNotIn("batch", rows[0])

    def test_says_where_a_filter_is_wrong(self):
        result = self.signalbox("summary", "logs", "--filter", "lr < 1 and bacth = 8", status=2)
        self.assertIn("Character 12 of the filter: No run has “bacth”. Did you mean “batch”?", result.stderr)
