"""Errors whose message is written for the person who can mend the cause."""


class HuizhenError(Exception):
    """One clear line, safe to show. Commands print it and exit with status 2."""


class SetupError(HuizhenError):
    """A setting, the key, the database or a server is missing or wrong."""


class ContentError(SetupError):
    """A content file is wrong. The message names the file and the line."""


class InputError(HuizhenError):
    """A message, file or argument cannot be used. Trying again will not help."""


class TransientError(HuizhenError):
    """A fault that may pass, so the call is worth repeating."""
