"""The report at three sizes: its bytes, and Chromium's CPU time to open and to filter it.

python -m benchmarks.report

It also counts false trends, in classes whose assignments are drawn at random from the same essays.
The essays are the model-written ones of backends/corpus, explained once and repeated.
"""

import random
import re
import shutil
import tempfile
from io import StringIO
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import sync_playwright

from backends.corpus.marked import marked_essays
from explaingec import Explainer
from explaingec.formats.page import write_report
from explaingec.formats.roles import Columns
from explaingec.formats.rows import Row
from explaingec.formats.titles import Titles

SIZES = (100, 2_000, 20_000)
PUPILS = 25
CLASSES = 20
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def report(results, titles):
    rows = (
        (Row("class", n + 1, columns={"pupil": n % PUPILS, "week": n // PUPILS % 8}), result)
        for n, result in enumerate(results)
    )
    write_report(rows, page := StringIO(), "A class", titles, Columns(by=["pupil"]))
    return page.getvalue()


def cpu_seconds(tab, session):
    """The time that the page's main thread has worked, once all is painted."""
    tab.evaluate(PAINTED)
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")


def main(path):
    explainer = Explainer("en")
    titles = Titles("en", explainer)
    essays = (marked.essay for marked in marked_essays())
    results = list(explainer.explain_many((essay.text, essay.correction) for essay in essays))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for size in SIZES:
            path.write_text(report(islice(cycle(results), size), titles), "utf-8")
            tab = browser.new_page()
            session = tab.context.new_cdp_session(tab)
            session.send("Performance.enable", {"timeDomain": "threadTicks"})
            tab.goto(path.as_uri())
            opened = cpu_seconds(tab, session)
            tab.select_option("select", index=1)
            filtered = cpu_seconds(tab, session) - opened
            print(
                f"{size:,} essays: {path.stat().st_size / 1e6:.1f} MB, "
                f"{tab.locator('article').count()} shown, opens in {opened:.2f} s, "
                f"filters in {filtered:.2f} s"
            )
            tab.close()
    draws = (random.Random(seed).sample(results, 6 * PUPILS) for seed in range(CLASSES))
    pages = "".join(report(draw, titles) for draw in draws)
    trends = re.findall('<td class="(fewer|rising|steady)"', pages)
    print(f"false trends: {len(trends) - trends.count('steady')} of {len(trends)} tested rows")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch, "report.html"))
