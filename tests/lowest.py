"""Install the lowest version of each base dependency that pyproject.toml allows."""

import subprocess
import sys
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))[
    "project"
]
pins = [requirement.partition(",")[0].replace(">=", "==") for requirement in project["dependencies"]]
subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", *pins], check=True)
