"""How long a report of 5,000 pairs takes to open in headless Chromium.

python benchmarks/report.py FILE.m2
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import sync_playwright

from explaingec.formats.readers import Reading, read_rows

PAIRS = 5000
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def main(m2, folder):
    changed = (row for row in read_rows([m2], Reading()) if row.edits)
    pairs, page = folder / "pairs.jsonl", folder / "report.html"
    with pairs.open("w", encoding="utf-8") as out:
        for number, row in enumerate(islice(cycle(changed), PAIRS)):
            record = {"student": number % 30, "source": row.source, "correction": row.correction}
            print(json.dumps(record), file=out)
    command = ["report", pairs, "--by", "student", "--empty-correction", "deleted", "-o", page]
    subprocess.run([sys.executable, "-m", "explaingec", *command], check=True)
    print(f"{PAIRS:,} changed pairs, {page.stat().st_size / 1e6:.1f} MB")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(3):
            tab, start = browser.new_page(), time.perf_counter()
            tab.goto(page.as_uri())
            tab.evaluate(PAINTED)
            print(f"loaded and painted in {time.perf_counter() - start:.2f} s")
            tab.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
