"""Install the lowest versions that pyproject.toml allows: python tests/lowest.py [EXTRA...]"""

import subprocess
import sys
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))[
    "project"
]
needs = [need for extra in sys.argv[1:] for need in project["optional-dependencies"][extra]]
pins = [need.partition(",")[0].replace(">=", "==") for need in needs or project["dependencies"]]
if not needs:
    # An example needs pandas, and its newest release refuses the oldest numpy.
    pins.append("pandas<3")
subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", *pins], check=True)
