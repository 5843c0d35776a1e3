"""The built program on a real X server, with a window manager and a real drag from another program."""

import json
import subprocess
import time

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

    def start_desktop(self):
        server = self.start("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1920x1000x24")
        self.environment["DISPLAY"] = ":" + server.stdout.readline().strip()
        # Openbox overlooks a window that appears while it is starting.
        self.start("openbox", "--startup", "echo ready").stdout.readline()

    def listen_for_notifications(self):
        config = self.write("bus.conf", BUS_CONFIG.format(self.folder))
        bus = self.start("dbus-daemon", f"--config-file={config}", "--print-address")
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        heard = self.folder / "heard"
        self.start("sh", "-c", 'exec dbus-monitor member=Notify >"$0"', heard)
        self.wait_for(lambda: heard.exists() and "NameLost" in heard.read_text())
        return heard

    def open_first_window(self):
        self.start_desktop()
        (self.folder / "run").mkdir(0o700)
        self.environment["XDG_RUNTIME_DIR"] = str(self.folder / "run")
        program = self.start(SIGNALBOX)
        return program, self.wait_for(lambda: self.window("^Signalbox$"))

    def test_hands_locations_to_the_open_window_and_raises_it(self):
        _, window = self.open_first_window()
        for name in ("one", "two ü#", "three"):
            self.write(f"{name}/metrics.csv", "step,loss\n1,2\n")
        self.xdotool("windowminimize", "--sync", window)
        self.signalbox("one", (self.folder / "two ü#").as_uri(), "--logdir_spec", "named:three")
        self.assertEqual(self.wait_for(lambda: self.window("^one, two .*#, named")), window)
        self.wait_for(lambda: self.xdotool("getactivewindow") == window)
        stored = self.folder / "home/.config/signalbox/workspace.json"
        self.wait_for(lambda: stored.exists() and "named" in stored.read_text())
        self.assertEqual([place["path"] for place in json.loads(stored.read_text())["locations"]],
                         [str(self.folder / name) for name in ("one", "two ü#", "three")])

    def test_opens_another_window_on_request_or_for_other_state(self):
        _, window = self.open_first_window()
        self.start(SIGNALBOX, "--new-window", self.folder / "asked")
        self.start("env", f"XDG_CONFIG_HOME={self.folder}/other", SIGNALBOX, self.folder / "apart")
        for title in ("asked", "apart"):
            self.assertNotEqual(self.wait_for(lambda: self.window(title)), window)
        self.assertIn(window, self.window("^Signalbox$"))

    def test_takes_the_place_of_a_window_that_has_crashed(self):
        program, _ = self.open_first_window()
        self.signalbox()
        program.kill()
        program.wait()
        self.start(SIGNALBOX, self.folder / "after")
        window = self.wait_for(lambda: self.window("after"))
        self.signalbox("later")
        self.assertEqual(self.wait_for(lambda: self.window("later")), window)

    def test_opens_a_dragged_folder_and_has_it_again_at_the_next_start(self):
        logs = self.write("night runs/a/metrics.csv", "step,loss\n1,2\n2,1\n").parents[1]
        self.start_desktop()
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

    def test_gives_the_keyboard_back_to_a_question(self):
        self.start_desktop()
        self.write("home/.config/signalbox/hosts.json",
                   '{"version": 1, "profiles": [{"id": "local", "secret_names": ["TOKEN"]}]}')
        self.write("net/train.py", "")
        self.start(SIGNALBOX, self.write("net/training.yaml", "name: net\nhandler: train\nimage: none\n"
                                                              "launch: {gpus: 0}\n"))
        window = self.wait_for(lambda: self.window("^Signalbox$"))
        size = dict(line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", window).split())
        launch = ("mousemove", "--window", window, int(size["WIDTH"]) - 70, int(size["HEIGHT"]) - 47, "click", 1)

        def ask():
            if not self.window("^Secret variable"):
                self.xdotool("key", "ctrl+Return", "sleep", 0.3, *launch, "sleep", 0.3)
            return self.window("^Secret variable")

        question = self.wait_for(ask)
        self.wait_for(lambda: self.xdotool("getwindowfocus") == question)
        self.xdotool(*launch, "sleep", 0.3)
        self.wait_for(lambda: self.xdotool("getwindowfocus") == question)

    def test_tells_the_desktop_when_a_job_ends(self):
        heard = self.listen_for_notifications()
        self.environment["QT_QPA_PLATFORM"] = "offscreen"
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
        self.assertEqual(heard.read_text().count("has failed"), 1)

    def test_goes_on_watching_from_the_tray_and_comes_back_when_that_goes(self):
        self.start_desktop()
        heard = self.listen_for_notifications()
        tray = self.start("trayer")
        self.wait_for(lambda: self.window("^panel$"))
        self.write("home/.local/share/signalbox/attention.json", '{"version": 1, "tray": true, "off": ["disk_full"]}')
        logs = self.write("logs/a/metrics.csv", "step,wall_time,loss\n1,1700000000,nan\n").parents[1]
        program = self.start(SIGNALBOX, logs)
        self.xdotool("windowactivate", "--sync", self.wait_for(lambda: self.window("^logs")), "key", "alt+F4")
        self.wait_for(lambda: not self.window("^logs"))

        def diverge_until_heard():
            name = time.time()
            self.write(f"logs/{name}/metrics.csv", f"step,wall_time,loss\n1,{name},nan\n")
            return "int32 -1" in heard.read_text()

        self.wait_for(diverge_until_heard)
        self.assertRegex(heard.read_text(), "has diverged")
        self.assertNotIn('"a has diverged', heard.read_text())
        tray.terminate()
        self.xdotool("windowactivate", "--sync", self.wait_for(lambda: self.window("^logs")), "key", "alt+F4")
        self.assertEqual(program.wait(30), 0)
