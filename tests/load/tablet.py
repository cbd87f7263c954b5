"""A touch screen in a Chromium that nothing watches.

Playwright puts its own listeners into a page and inspects every request, which a slowed CPU pays for
at each tap. This speaks the DevTools protocol with no domain enabled.
"""

import itertools
import json
import os
import shutil
import subprocess
import time
from contextlib import contextmanager, suppress

FINGER_DOWN_SECONDS = 0.08
PATIENCE_SECONDS = 60
# Chromium reads its commands from descriptor 3 and answers on 4.
ON_PIPES = ["sh", "-c", 'exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1']
FLAGS = """--headless --remote-debugging-pipe --no-startup-window --no-first-run --mute-audio
    --disable-background-networking --disable-component-update --disable-extensions --disable-quic
    --disable-sync --disable-field-trial-config --no-proxy-server --hide-scrollbars""".split()  # noqa: SIM905
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


class PageLeftError(RuntimeError):
    """The page went away before it answered."""


class Chromium:
    def __init__(self, process):
        self.process, self.numbers, self.unread = process, itertools.count(), b""

    def receive(self):
        while b"\0" not in self.unread:
            if not (more := self.process.stdout.read1()):
                raise RuntimeError("Chromium has ended")
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def send(self, method, session=None, **params):
        command = {"id": next(self.numbers), "method": method, "params": params}
        self.process.stdin.write(json.dumps(command | (session or {})).encode() + b"\0")
        self.process.stdin.flush()
        while (answer := self.receive()).get("id") != command["id"]:
            pass
        if error := answer.get("error"):
            kind = PageLeftError if "navigated" in error["message"] else RuntimeError
            raise kind(f"{method}: {error}")
        return answer["result"]


class Tablet:
    def __init__(self, chromium, width, height):
        self.chromium = chromium
        target = chromium.send("Target.createTarget", url="about:blank")
        self.session = chromium.send("Target.attachToTarget", flatten=True, **target)
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.send("Emulation.setDeviceMetricsOverride", **size)
        self.send("Emulation.setTouchEmulationEnabled", enabled=True)

    def send(self, method, **params):
        return self.chromium.send(method, self.session, **params)

    def evaluate(self, script):
        answer = self.send("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(answer["result"]["description"])
        return answer["result"].get("value")

    def wait_until(self, script):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(PageLeftError):
                if self.evaluate(f"Boolean({script})"):
                    return
            time.sleep(0.05)
        raise TimeoutError(script)

    @contextmanager
    def leaving(self):
        """Around something that leaves the page: waits for the next one."""
        self.evaluate("window.leaving = true")
        with suppress(PageLeftError):
            yield
        self.wait_until('!window.leaving && document.readyState === "complete"')

    def open(self, url):
        with self.leaving():
            self.evaluate(f"location.assign({json.dumps(url)})")

    def tap(self, x, y):
        self.send("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
        time.sleep(FINGER_DOWN_SECONDS)
        self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])


@contextmanager
def new_tablet(profile, width, height):
    command = [*ON_PIPES, shutil.which("chromium"), *FLAGS, ONLY_LOOPBACK, f"--user-data-dir={profile}"]
    command += ["--no-sandbox"] * (os.geteuid() == 0)
    # Chromium ends when its pipe is closed.
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield Tablet(Chromium(process), width, height)
