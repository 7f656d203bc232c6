"""Changes of marks and spaces. A reason is given only where the nearby words alone show it."""

import re

from explaingec.alignment import fold
from explaingec.rules.en.change import Change
from explaingec.rules.en.findings import Finding, Settled, found
from explaingec.rules.en.morphology import verb_forms
from explaingec.rules.en.usage import PHRASES, VERBS
from explaingec.rules.en.words import CONJUNCTIONS, MARK_NAMES, words

OUTER_MARKS = '.,;:!?"() '
_QUOTES = frozenset("'\"")
_CLOSING = tuple(".,;:!?")
_LEADS_ON = CONJUNCTIONS | words("links_before_noun") | {"to", "case"}
_OPENERS = words("openers").union(
    phrase for phrase in PHRASES["linking"] if _LEADS_ON.isdisjoint((phrase, phrase.split()[-1]))
)
_SINCE_SENTENCE_START = re.compile(r"(?:\A|[.!?]\s+|\n\s*)([^\W\d][\w ]*)\Z")


def respaced(change: Change) -> Finding:
    """The finding for an edit that changes only whitespace."""
    before, after = change.surroundings
    old, new = change.edit.original, change.edit.replacement
    if old.isspace() and not new and after.startswith(_CLOSING):
        return found([], "before-mark", mark=MARK_NAMES.get(after[0], "mark"))
    if new == " " and not old and before.endswith(_CLOSING):
        return found([], "after-mark", mark=MARK_NAMES.get(before[-1], "mark"))
    more = len(change.after_text.split()) - len(change.before_text.split())
    if more:
        wording = "add-space" if more > 0 else "remove-space"
        return found([], wording, words=change.after_text.strip(OUTER_MARKS) or change.after_text)
    is_doubled = len(old) > len(new) and not (old + new).strip(" ")
    return found([], "extra" if is_doubled else "default")


def repunctuated(change: Change) -> Settled:
    """The lesson of an edit that adds, removes or changes marks, and no words."""
    old, new = change.marks
    text = change.after_text.strip(OUTER_MARKS)
    if set(old + new) == {"-"} and text[:1].isalnum() and text[-1:].isalnum():
        return "spacing", found([], "hyphen" if new else "no-hyphen", words=text)
    if old and new and _QUOTES.issuperset(old + new):
        return None, found([], "style")
    names = [MARK_NAMES.get(mark, "") for mark in old + new]
    if len(old) > 1 or len(new) > 1 or not names or not all(names):
        return "punctuation", found()
    if reason := _reason(change, "".join(old), "".join(new)):
        return "punctuation", reason
    wording = "changed" if old and new else "added" if new else "removed"
    word = _word_before(change, (new or old)[0], in_new=bool(new))
    place = f'after "{word}"' if word else "here"
    return "punctuation", found([], wording, first=names[0], second=names[-1], where=place)


def _reason(change: Change, old: str, new: str) -> Finding | None:
    before, after = change.surroundings
    bare_old, bare_new = change.edit.original.strip(), change.edit.replacement.strip()
    word = change.previous_token
    if (bare_old, bare_new) == ("", ","):
        opening = _SINCE_SENTENCE_START.search(before)
        if opening and fold(opening[1].strip()) in _OPENERS:
            return found([], "opener", opener=opening[1])
    elif (bare_old, bare_new) == (",", "") and after.lower().split()[:1] == ["that"]:
        if not VERBS["reporting"].isdisjoint(verb_forms(fold(word))):
            return found([], "before-that", word=word)
    elif (old, new) == (",", ".") and bare_new[:1] == "." and word[-1:].isalnum():
        if (bare_new[1:] + after).lstrip()[:1].isupper():
            return found([], "new-sentence", word=word)
    elif (bare_old, bare_new) == ("", ".") and change.ends_correction and word[-1:].isalnum():
        return found([], "end", word=word)
    return None


def _word_before(change: Change, mark: str, *, in_new: bool) -> str:
    """The word that the mark follows, if that is clear."""
    text = change.after_text if in_new else change.before_text
    if text.count(mark) != 1:
        return ""
    chunks = text.partition(mark)[0].split()
    word = chunks[-1] if chunks else change.previous_token
    return word if word[:1].isalnum() and word[-1:].isalnum() else ""
