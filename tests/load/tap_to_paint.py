"""From a tap until its answer is painted, with Chromium's CPU slowed four times.

Run: uv run python -m tests.load.tap_to_paint [--slowdown 8]
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from tests.browser.server import Server
from tests.child import Board, next_taps
from tests.load.bare_page import bare_page
from tests.load.tablet import new_tablet

SLOWDOWN = 4
TARGET_MS = 150
BARE_TAPS = 100
# The watch starts as the finger lifts. The answer goes in during the task that fires htmx:beforeOnLoad.
# The next frame is painted after its animation callbacks, and before whichever task or frame follows.
# A board that is busy shows only its move's beginning in that frame, and the rest in the next.
STOPWATCH = """
    window.times = [];
    const frame = () => new Promise(requestAnimationFrame);
    const drawn = () => new Promise(done => {
        scheduler.postTask(done, {priority: "user-blocking"});
        requestAnimationFrame(done);
    });
    window.addEventListener("touchend", tap => {
        window.painted = new Promise(done => document.addEventListener("htmx:beforeOnLoad", async () => {
            await frame();
            const rest = document.getElementById("game").ariaBusy && frame().then(drawn);
            await drawn();
            const first = performance.now() - tap.timeStamp;
            await rest;
            done(times.push([first, performance.now() - tap.timeStamp]));
        }, {once: true}));
    }, {capture: true, passive: true});
"""
# The table's cells are enabled a frame after the rest of a board.
READ_BOARD = 'new Promise(motion.afterPaint).then(() => document.getElementById("game").outerHTML)'
FOUR_PLAYERS = "players=0&players=1&players=2&players=3"


def tap(tablet, element):
    box = tablet.evaluate(f"{element}.getBoundingClientRect().toJSON()")
    tablet.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def timed_tap(tablet, value):
    button = f"""document.querySelector('#game button[value="{value}"]:enabled:not([aria-disabled])')"""
    tablet.evaluate("window.motion?.skip(); window.painted = null")
    tablet.wait_until(f"{button}?.checkVisibility({{visibilityProperty: true}})")
    tablet.evaluate(f"{button}.scrollIntoViewIfNeeded()")
    time.sleep(0.25)  # As a child would: the last frame is done before the next tap.
    tap(tablet, button)
    time.sleep(0.25)  # A question to the page would itself hold the answer up.
    tablet.evaluate(
        "Promise.race([painted, new Promise((_, fail) => setTimeout(fail, 20000, Error('No answer')))])"
    )


def play_out(tablet):
    while (board := Board(tablet.evaluate(READ_BOARD))).status != "over":
        taps = next_taps(board)
        assert taps, "Nobody can act"
        for value in taps:
            timed_tap(tablet, value)


def count_up(tablet):
    for _ in range(BARE_TAPS):
        timed_tap(tablet, "count")


def set_up(tablet, server, game, choices=FOUR_PLAYERS):
    tablet.open(f"{server.local_url}/play/{game}/?{choices}")
    with tablet.leaving():
        tap(tablet, 'document.querySelector("button.go")')


def late_table(tablet, server):
    set_up(tablet, server, "just-wild", f"age=8%2B&{FOUR_PLAYERS}")
    slug = tablet.evaluate("location.pathname").split("/")[2]
    server.manage("shell", "-v0", "-c", f"from tests.browser.rigging import late_table; late_table({slug!r})")
    with tablet.leaving():
        tablet.evaluate("location.reload()")


def measure(slowdown, begin, go_on=play_out):
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile,
        new_tablet(profile, 1024, 768) as tablet,
    ):
        begin(tablet)
        tablet.evaluate(STOPWATCH)
        tablet.send("Emulation.setCPUThrottlingRate", rate=slowdown)
        go_on(tablet)
        return tablet.evaluate("times")


def p95(times):
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def report(name, times):
    first, whole = zip(*times, strict=True)
    figures = f"{len(first)} | {statistics.median(first):.0f} ms | {p95(first):.0f} ms"
    met = "yes" if p95(first) <= TARGET_MS else "NO"
    print(f"| {name} | {figures} | {met} | {p95(whole):.0f} ms |", flush=True)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--slowdown", type=float, default=SLOWDOWN, help="the target is set at %(default)s")
    slowdown = parser.parse_args().slowdown
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder) / "data").start()
        try:
            cases = {
                "Wildcraft!, 4 hikers": lambda tablet: set_up(tablet, server, "wildcraft"),
                "Just Wild, 4 players": lambda tablet: set_up(tablet, server, "just-wild"),
                "Just Wild, 100 halves": lambda tablet: late_table(tablet, server),
            }
            print("| Game | Taps | Median | p95 | Met | Whole board, p95 |\n|---|---|---|---|---|---|")
            with bare_page() as url:
                report("A bare htmx button", measure(slowdown, lambda tablet: tablet.open(url), count_up))
            for name, begin in cases.items():
                report(name, measure(slowdown, begin))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
