"""The same code with another backend: only the config differs.

python examples/swap_backends.py [CONFIG.toml ...]
"""

import sys
from pathlib import Path

from explaingec import Explainer

SOURCE = "Last year my uncle buy two horse."
CORRECTION = "Last year my uncle bought two horses."

for config in sys.argv[1:] or sorted(Path(__file__).with_name("configs").glob("*.toml")):
    explainer = Explainer.from_config(config)
    print(explainer.signature)
    for explanation in explainer.explain(SOURCE, CORRECTION):
        print(f"    {explanation} ({explanation.confidence:.0%})")
