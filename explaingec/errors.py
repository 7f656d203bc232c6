"""Every error that a user can cause."""


class ExplainGECError(Exception):
    """The base of all our errors. The message says what to do next."""


class InputError(ExplainGECError, ValueError):
    """A text, an edit or a file cannot be used as given."""


class InputTypeError(InputError, TypeError):
    """An argument is of the wrong type."""


class ConfigError(ExplainGECError, ValueError):
    """A language, backend or option is unknown or has a bad value."""


class ModelError(ExplainGECError):
    """A model folder is missing, damaged or too new."""
