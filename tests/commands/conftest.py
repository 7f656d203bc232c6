import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from explaingec import Explanation, Span
from explaingec.backends import register_backend
from explaingec.cli import main


class ShapeBackend:
    """Goes by an edit's shape, so that these tests do not move when the models do."""

    languages = ("en", "ar")
    signature = ""

    def explain(self, pairs):
        return [[self.explained(pair.source, edit) for edit in pair.edits] for pair in pairs]

    def explained(self, source, edit):
        word = re.match(r"\S*", source[: edit.start])[0]
        evidence = [Span(0, len(word), word)] if word else []
        kind, lesson = "Others", None
        if not edit.original:
            kind, lesson = "Article", "article-needed"
        elif edit.replacement == edit.original + "s":
            kind, lesson = "Subject-Verb Agreement", "agreement-singular"
        return Explanation(
            edit, [kind], evidence, lesson, f'Use "{edit.replacement.strip()}".', 0.9
        )


class JudgingBackend:
    """Gives each edit the verdict that it writes. An edit that writes "then" follows the first."""

    languages = ("en",)
    signature = ""

    def explain(self, pairs):
        return [list(map(self.explained, pair.edits)) for pair in pairs]

    def explained(self, edit):
        verdict, follows = (None, 0) if edit.replacement == "then" else (edit.replacement, None)
        lesson = None if verdict == "wrong" else "spelling"
        return Explanation(edit, ["Others"], [], lesson, "Why.", 0.9, "a-rule", verdict, follows)


register_backend("shape", ShapeBackend)
register_backend("judging", JudgingBackend)


@pytest.fixture
def pairs(records):
    """The (source, correction) pairs that are read from a file."""

    def read(name, content, flags=""):
        found = records(f"convert {name} --to jsonl {flags}", {name: content})
        return [(record["source"], record["correction"]) for record in found]

    return read


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command in an empty folder, after writing `files` there."""
    monkeypatch.chdir(tmp_path)

    def invoke(command, files=(), stdin=None, backend="shape"):
        for name, content in dict(files).items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
        arguments = command.split() if isinstance(command, str) else command
        chosen = ["--backend", backend] if backend else []
        return CliRunner().invoke(main, [*arguments, *chosen], stdin, catch_exceptions=False)

    return invoke


@pytest.fixture
def succeed(run):
    """The output of a command that must succeed."""

    def output(*arguments, **options):
        done = run(*arguments, **options)
        assert done.exit_code == 0, done.stderr
        return done.stdout

    return output


@pytest.fixture
def records(succeed):
    """The JSON Lines that a command writes."""
    return lambda *args, **options: list(map(json.loads, succeed(*args, **options).splitlines()))


@pytest.fixture
def refusal(run):
    """The one-line message of a command that must fail."""

    def message(*arguments, **options):
        done = run(*arguments, **options)
        assert done.exit_code == 1
        assert done.stderr.count("\n") == 1
        return done.stderr

    return message
