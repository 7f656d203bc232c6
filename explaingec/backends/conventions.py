"""Which model folder serves a convention. Installing the research package changes no other."""

from importlib.util import find_spec

from explaingec.errors import ConfigError
from explaingec.models.folder import BUNDLED, ModelFolder
from explaingec.models.packaged import data_path

RESEARCH_PACKAGE = "explaingec_expect"


def serving(folder: ModelFolder, convention: str) -> ModelFolder:
    """The folder itself if it was trained for the convention, or else our own of its kind."""
    if convention in folder.conventions:
        return folder
    if convention == "learner":
        return ModelFolder(BUNDLED / f"{folder.kind}-en", folder.kind)
    if not find_spec(RESEARCH_PACKAGE):
        raise ConfigError(
            'The "expect" convention needs weights that are for non-commercial use only, and so '
            "are a package of their own. In a checkout, run `pip install ./backends/expect`; or "
            'choose the "learner" convention.'
        )
    return ModelFolder(data_path(RESEARCH_PACKAGE, f"{folder.kind}-en"), folder.kind)


def signature_of(*folders: ModelFolder | None) -> str:
    """The part of a backend's signature that names the folders which it reads."""
    return f"model:{'+'.join(dict.fromkeys(folder.signature for folder in folders if folder))}"
