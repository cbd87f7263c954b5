"""From a tap until its answer is painted, with Chromium's CPU slowed four times.

Run: uv run python -m tests.load.tap_to_paint
"""

import shutil
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.playing import crowded, play, set_up
from tests.browser.server import Server
from tests.load.bare_page import bare_page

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


def timed_tap(page, value):
    button = page.locator(f'#game button[value="{value}"]:enabled')
    page.evaluate("window.motion?.skip()")
    # Playwright's own wait for a click would leave a mouse on the page, which a tablet has not.
    button.element_handle().wait_for_element_state("enabled")
    button.scroll_into_view_if_needed()
    page.wait_for_timeout(250)  # As a child would: the last frame is done before the next tap.
    box = button.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(250)  # A question to the page would itself hold the answer up.
    page.evaluate("window.painted")


def play_out(page):
    play([page], press=timed_tap)


def count_up(page):
    for _ in range(BARE_TAPS):
        timed_tap(page, "count")


def measure(browser, server, begin, go_on=play_out):
    page = browser.new_page(
        base_url=server.local_url, viewport={"width": 1024, "height": 768}, has_touch=True
    )
    page.add_init_script(STOPWATCH)
    begin(page)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    go_on(page)
    times = page.evaluate("times")
    page.close()
    return times


def p95(times):
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def report(name, times):
    first, whole = zip(*times, strict=True)
    figures = f"{len(first)} | {statistics.median(first):.0f} ms | {p95(first):.0f} ms"
    met = "yes" if p95(first) <= TARGET_MS else "NO"
    print(f"| {name} | {figures} | {met} | {p95(whole):.0f} ms |", flush=True)


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(Path(folder) / "data").start()
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            cases = {
                "Wildcraft!, 4 hikers": lambda page: set_up(page, "wildcraft", players=range(4)),
                "Just Wild, 4 players": lambda page: set_up(page, "just-wild", players=range(4)),
                "Just Wild, 100 halves": lambda page: crowded(page, server, "just-wild"),
            }
            print("| Game | Taps | Median | p95 | Met | Whole board, p95 |\n|---|---|---|---|---|---|")
            with bare_page() as url:
                report("A bare htmx button", measure(browser, server, lambda page: page.goto(url), count_up))
            for name, begin in cases.items():
                report(name, measure(browser, server, begin))
        finally:
            server.kill()


if __name__ == "__main__":
    main()
