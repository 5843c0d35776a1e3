"""`signalbox plot`, with its figures read back by poppler and as XML."""

import re
import struct
import subprocess
import xml.etree.ElementTree as ET

from program import ROOT, ProgramTest

SVG = "{http://www.w3.org/2000/svg}"


class PlotTest(ProgramTest):
    def setUp(self):
        super().setUp()
        for name, rate, level in [("a_seed1", 0.1, 1), ("a_seed2", 0.1, 2), ("a_seed3", 0.1, 3), ("b<&>", 0.5, 5)]:
            rows = "".join(f"{step},{level / step},{level + 1},{step * 1000}\n" for step in range(1, 101))
            self.write(f"logs/{name}/metrics.csv", "step,train_loss,val_loss,tokens\n" + rows)
            self.write(f"logs/{name}/hparams.yaml", f"lr: {rate}\n")

    def svg(self, *options, location="logs"):
        self.signalbox("plot", location, *options, "-o", "figure.svg")
        return ET.parse(self.folder / "figure.svg").getroot()

    def texts(self, *options, **where):
        return [text.text for text in self.svg(*options, **where).iter(SVG + "text")]

    def poppler(self, *command):
        return subprocess.run(command, cwd=self.folder, capture_output=True, encoding="utf-8", check=True).stdout

    def test_a_pdf_is_shapes_and_text_at_the_size_asked(self):
        self.signalbox("plot", "logs", "--tag", "train", "--size", "3.5x2.5in", "--title", "Loss", "-o", "figure.pdf")
        self.assertRegex(self.poppler("pdfinfo", "figure.pdf"), r"Pages: +1\n(.*\n)*Page size: +252 x 180 pts")
        self.assertEqual(len(self.poppler("pdfimages", "-list", "figure.pdf").splitlines()), 2)
        text = self.poppler("pdftotext", "figure.pdf", "-")
        for expected in ("Loss", "Step", "train_loss", "a_seed1", "b<&>"):
            self.assertIn(expected, text)

    def test_an_svg_names_fonts_that_a_browser_knows(self):
        families = {text.get("font-family") for text in self.svg("--tag", "train").iter(SVG + "text")}
        self.assertRegex(families.pop(), "^'.+', sans-serif$")
        self.assertEqual(families, set())

    def test_the_size_of_a_png(self):
        for options, size in [((), (1890, 1181)), (("--size", "801x603"), (801, 603)),
                              (("--size", "4x3in", "--dpi", "100"), (400, 300))]:
            self.signalbox("plot", "logs", "--tag", "train", *options, "-o", "figure.png")
            self.assertEqual(struct.unpack(">II", (self.folder / "figure.png").read_bytes()[16:24]), size)

    def test_panels_overlays_and_another_x(self):
        self.assertEqual(self.texts("--tag", "loss").count("Step"), 2)
        texts = self.texts("--tag", "train", "--right", "val", "--x", "tokens", "--log-x", "--log-y", "--run", "seed1")
        self.assertLessEqual({"tokens", "100k", "train_loss", "val_loss (right)", "a_seed1"}, set(texts))
        self.assertNotIn("a_seed2", texts)

    def test_groups_filters_and_a_baseline(self):
        texts = self.texts("--tag", "val", "--group-by", "lr", "--centre", "median", "--band", "range")
        self.assertLessEqual({"lr = 0.1 (n = 3)", "lr = 0.5 (n = 1)", "Median and range"}, set(texts))
        texts = self.texts("--tag", "val", "--group-seeds", "--filter", "lr < 0.2", "--baseline", "b<&>")
        self.assertLessEqual({"a (n = 3)", "b<&> (baseline)", "val_loss − baseline", "−4"},
                             {text.replace("-", "−") for text in texts})

    def test_a_group_counts_only_runs_that_have_the_tag(self):
        self.write("logs/a_seed4/metrics.csv", "step,val_loss\n1,1\n2,1\n")
        self.assertLessEqual({"a (n = 3)", "a (n = 4)"}, set(self.texts("--tag", "loss", "--group-seeds")))

    def test_a_filter_knows_the_state(self):
        self.write("logs/broken/metrics.csv", "step,train_loss\n1,1\n" + "".join(f"{n},nan\n" for n in range(2, 20)))
        texts = self.texts("--tag", "train", "--filter", "state = diverged")
        self.assertIn("broken", texts)
        self.assertNotIn("a_seed1", texts)

    def test_titles_of_ones_own(self):
        texts = self.texts("--tag", "train", "--right", "val", "--smoothing", "0.5", "--x-title", "Updates",
                           "--y-title", "Nats", "--right-title", "Bits", "--caption", "")
        self.assertLessEqual({"Updates", "Nats", "Bits"}, set(texts))
        self.assertNotIn("Smoothing: 0.5", texts)

    def test_lines_stay_within_a_range(self):
        figure = self.svg("--tag", "train", "--x-range", "40:60", "--y-range", ":0.05", "--group-seeds")
        width, height = map(float, figure.get("viewBox").split()[2:])
        # Later versions of Qt write the band as a polygon.
        shapes = [shape.get("d") or shape.get("points", "") for kind in ("path", "polygon")
                  for shape in figure.iter(SVG + kind)]
        points = re.findall(r"([-\d.e]+),([-\d.e]+)", " ".join(shapes))
        self.assertGreater(len(points), 40)
        self.assertTrue(all(-1 < float(x) < width and -1 < float(y) < height for x, y in points))

    def test_power_has_units(self):
        texts = self.texts("--tag", "gpu0", "--x", "energy", location=ROOT / "tests/fixtures/power-v1")
        self.assertLessEqual({"Energy, GPUs (Wh)", "power/gpu/gpu0 (W)"}, set(texts))
        self.assertEqual([text for text in texts if re.fullmatch(r"\d+\.\d*0", text)], [])

    def test_nothing_to_draw_saves_nothing(self):
        for options, reason in [(("--tag", "absent"), "--tag"), (("--x", "absent"), "absent"),
                                (("--x", "energy"), "no power data"), (("--baseline", "c"), "“c”"),
                                (("--group-by", "absent"), "group")]:
            result = self.signalbox("plot", "logs", "--tag", "loss", *options, "-o", "figure.pdf", status=1)
            self.assertIn(reason, result.stderr)
        self.assertFalse((self.folder / "figure.pdf").exists())
        self.assertIn("no/a.pdf", self.signalbox("plot", "logs", "--tag", "val", "-o", "no/a.pdf", status=1).stderr)

    def test_wrong_usage(self):
        for options in [("-o", "figure.gif"), ("--tag", "("), ("--size", "big"), ("--size", "10x10"), ("--dpi", "0"),
                        ("--size", "90000x500"), ("--smoothing", "1"), ("--y-range", "2:1"), ("--band", "wide"),
                        ("--log-y", "--y-range", "0:1"), ("--group-seeds", "--group-by", "lr"),
                        ("--filter", "lr <")]:
            with self.subTest(options):
                self.signalbox("plot", "logs", "--tag", "val", "-o", "figure.png", *options, status=2)
