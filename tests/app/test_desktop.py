"""The built program on a real X server, with a window manager and a real drag from another program."""

import json
import subprocess

from program import BUILD, BUS_CONFIG, SIGNALBOX, ProgramTest


class DesktopTest(ProgramTest):
    def start(self, *command):
        process = subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                                   text=True)
        self.addCleanup(process.communicate)
        self.addCleanup(process.terminate)
        return process

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *map(str, arguments)], env=self.environment, capture_output=True,
                              text=True, timeout=30).stdout.strip()

    def window(self, title):
        return self.xdotool("search", "--onlyvisible", "--name", title)

    def test_opens_a_dragged_folder_and_has_it_again_at_the_next_start(self):
        logs = self.write("night runs/a/metrics.csv", "step,loss\n1,2\n2,1\n").parents[1]
        server = self.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1920x1000x24")
        self.environment["DISPLAY"] = ":" + server.stdout.readline().strip()
        # Openbox overlooks a window that appears while it is starting.
        self.start("openbox", "--startup", "echo ready").stdout.readline()
        program = self.start(SIGNALBOX)
        window = self.wait_for(lambda: self.window("^Signalbox$"))
        self.xdotool("windowmove", window, 0, 0)
        source = self.start(BUILD / "bin/drag_source", logs)
        handle = self.wait_for(lambda: self.window("^Drag source$"))

        def drag():
            self.xdotool("mousemove", "--window", handle, 80, 80, "mousedown", 1)
            for x in range(1400, 600, -100):  # The two programs exchange messages at each step.
                self.xdotool("sleep", 0.1, "mousemove", x, 300)
            self.xdotool("sleep", 0.1, "mouseup", 1, "sleep", 0.3)
            return self.window("night runs")

        self.wait_for(drag)
        source.terminate()
        actions = source.stdout.read().split()
        self.assertIn("copy", actions)
        self.assertNotIn("move", actions)

        self.xdotool("windowactivate", "--sync", window, "key", "ctrl+l", "ctrl+q")
        self.assertEqual(program.wait(30), 0)
        stored = json.loads((self.folder / "home/.config/signalbox/workspace.json").read_text())
        self.assertTrue(stored["charts"]["log_y"])
        self.start(SIGNALBOX)
        self.wait_for(lambda: self.window("night runs"))

    def test_tells_the_desktop_when_a_job_ends(self):
        config = self.write("bus.conf", BUS_CONFIG.format(self.folder))
        bus = self.start("dbus-daemon", f"--config-file={config}", "--print-address")
        self.environment |= {"DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().strip(), "QT_QPA_PLATFORM": "offscreen"}
        heard = self.folder / "heard"
        self.start("sh", "-c", 'exec dbus-monitor member=Notify >"$0"', heard)
        self.wait_for(lambda: heard.exists() and "NameLost" in heard.read_text())
        gate = self.folder / "go"
        self.write("net/train.py", f"import os, time\nwhile not os.path.exists('{gate}'): time.sleep(0.05)\n"
                                   "raise ValueError('<b>')\n")
        project = self.write("net/training.yaml", "name: net\nhandler: train\nimage: none\nlaunch: {gpus: 0}\n")
        self.addCleanup(gate.touch)
        subprocess.run([SIGNALBOX, "job", "submit", project, "--host", "local"], env=self.environment, check=True,
                       stdout=subprocess.DEVNULL)
        self.start(SIGNALBOX)
        gate.touch()
        self.wait_for(lambda: "int32 -1" in heard.read_text())
        self.assertIn('string "net has failed"', heard.read_text())
        self.assertIn("ValueError: &lt;b&gt;", heard.read_text())
