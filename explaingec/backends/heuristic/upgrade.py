"""Reading the settings of a model folder of format version 1."""

from typing import Any

from explaingec.models.packaged import data_path, read_text

# Version 1 did not calibrate edits that need no parse, and gave them about 0.9.
_SETTLED = 2.2


def upgraded(settings: dict[str, Any]) -> dict[str, Any]:
    """The settings, with the names of the lessons, which version 1 knew only by their order."""
    if "lessons" in settings:
        return settings
    lessons = read_text(data_path("explaingec.models", "lessons-v1.txt")).split()
    judge = {**settings["judge"], "weights": {**settings["judge"]["weights"], "settled": _SETTLED}}
    return {**settings, "lessons": lessons, "judge": judge}
