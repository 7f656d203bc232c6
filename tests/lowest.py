"""Install the lowest version of each base dependency that pyproject.toml allows."""

import subprocess
import sys
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))[
    "project"
]
pins = [need.partition(",")[0].replace(">=", "==") for need in project["dependencies"]]
# An example needs pandas, and its newest release refuses the oldest numpy.
pins.append("pandas<3")
subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", *pins], check=True)
