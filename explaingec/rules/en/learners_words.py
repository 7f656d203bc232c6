"""What is sure of the learner's words with no parse, and which of them other edits left alone."""

from explaingec.rules.en.change import Change
from explaingec.rules.en.families import classes
from explaingec.rules.en.morphology import degrees, is_noun, singulars
from explaingec.rules.en.verb_rows import tags_of
from explaingec.rules.en.views.irregulars import is_known
from explaingec.rules.en.words import AUXILIARIES, words
from explaingec.syntax import Word

_OPEN_CLASSES = {"NOUN": "built.noun", "ADJ": "built.adjective", "ADV": "built.adverb"}


def is_unchanged(change: Change, word: Word) -> bool:
    """Whether the learner's grammar stands unchanged, from this word to the edit."""
    first, last = min(word.index, change.start), max(word.index + 1, change.end)
    near = (other for other in change.others if other.start < last and other.end > first)
    return bool(word) and all(map(keeps_grammar, near))


def stands_alone(change: Change) -> bool:
    """Whether it stands unchanged on both sides of the edit."""
    near = (c for c in change.others if c.start <= change.end and c.end >= change.start)
    return all(map(keeps_grammar, near))


def keeps_grammar(edit: Change) -> bool:
    """Whether it changes only marks, or one word for another that is inflected alike."""
    old, new = edit.swap
    if not edit.is_one_word or {old, new} & (words("clashes.closed") | AUXILIARIES):
        return old == new
    is_alike = sure_number(old) == sure_number(new) and tags_of(old) == tags_of(new)
    return is_alike if is_known(old) else old[-1] == new[-1]


def sure_number(form: str) -> str:
    """The number of a noun out of context, if that is sure."""
    if form in words("clashes.any-number") or form in words("clashes.closed"):
        return ""
    if form in words("nouns.plural-only") or any(map(is_noun, singulars(form))):
        return "plural"
    return "singular" if is_noun(form) and not form.endswith("s") else ""


def possible_classes(form: str) -> set[str]:
    """Every class that a word may have. It errs towards more."""
    found = classes(form) | {name for name, own in _OPEN_CLASSES.items() if form in words(own)}
    found |= {"ADJ", "ADV"} if degrees(form) else set()
    found |= {"ADJ"} if tags_of(form) & {"VBG", "VBN"} else set()
    found |= {"NOUN"} if form.endswith("ing") or sure_number(form) else set()
    return found | {"VERB"} if tags_of(form) else found
