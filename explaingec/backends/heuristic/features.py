"""What the type and lesson classifiers see of a change."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rapidfuzz.distance import OSA

from explaingec.backends.choosing import Case
from explaingec.rules.en import words
from explaingec.rules.en.change import Change
from explaingec.rules.en.morphology import is_noun, is_word, lemmas, same_family, verb_forms
from explaingec.rules.en.verb_rows import Form
from explaingec.rules.en.verbgroups import verb_change

WORDS_SEEN = 4
_CLASSES = {
    "article": words.ARTICLES,
    "preposition": words.PREPOSITIONS,
    "modal": words.MODALS,
    "auxiliary": words.AUXILIARIES,
    "pronoun": words.PRONOUNS,
    "possessive": words.POSSESSIVES,
    "determiner": words.DETERMINERS,
    "conjunction": words.CONJUNCTIONS,
}
_CLASS_OF = {word: name for name, members in reversed(_CLASSES.items()) for word in members}


class Held(NamedTuple):
    """A lesson of which a rule holds. Only a folder of version 1 knows more than its name."""

    lesson: str
    evidence: Sequence[Any]
    wording: str = ""
    sure: str = ""


Holding = Sequence[Held]


def holding(case: Case) -> Holding:
    """The lessons that hold, by name, so that the order of the book does not matter."""
    return [Held(lesson, case.by_lesson[lesson].evidence) for lesson in sorted(case.by_lesson)]


def change_features(change: Change, lessons: Holding) -> list[str]:
    """The features from which type and lesson are predicted."""
    old, new = " ".join(change.old[:WORDS_SEEN]), " ".join(change.new[:WORDS_SEEN])
    head, before, after = change.head or change.after, change.before, change.after
    tags = " ".join([word.tag for word in change.words[:WORDS_SEEN]])
    kind = kind_of(change)
    old_classes = classes(change.old)
    swapped = f"{old_classes}>{classes(change.new)}"
    features = [
        "bias",
        f"swap {old}>{new}",
        f"old {old}",
        f"new {new}",
        f"size {min(len(change.old), 5)} {min(len(change.new), 5)}",
        f"kind {kind}",
        f"tags {tags}",
        f"kind tags {kind} {tags}",
        f"old tags {old} {tags}",
        f"lemma {head.lemma}",
        f"role {kind} {head.relation}",
        f"role new {new} {head.relation}",
        f"governor {head.head.lemma}",
        f"governor tag {tags} {head.relation} {head.head.upos}",
        f"governor role {head.relation} {head.head.relation} {head.head.head.upos}",
        f"before {before.form}",
        f"after {after.form}",
        f"before tag {before.tag} {tags}",
        f"after tag {tags} {after.tag}",
        f"before new {before.lemma} {new}",
        f"new after {new} {after.form}",
        f"swap before {old}>{new} {before.upos}",
        f"swap after {old}>{new} {after.tag}",
        f"before two {change.word(change.start - 2).upos} {before.upos} {head.upos}",
        f"holding {'+'.join([held.lesson for held in lessons])}",
        f"classes {swapped}",
        f"classes role {swapped} {head.relation}",
        f"old classes {old_classes} {head.upos}",
        f"ending {head.form[-3:]}",
        f"old ending {old[-3:]}",
        f"first {change.old[:1]} {change.new[:1]}",
        f"last {change.old[-1:]} {change.new[-1:]}",
    ]
    features += [f"old word {form}" for form in change.old[:WORDS_SEEN]]
    features += [f"new word {form}" for form in change.new[:WORDS_SEEN]]
    features += [f"child {head.upos} {child.relation}" for child in head.children]
    features += [f"child word {w.form}" for w in head.children if w.upos in ("DET", "AUX", "SCONJ")]
    features += [f"holds {held.lesson}" for held in lessons]
    features += [f"holds {h.lesson} {h.wording} {h.sure}" for h in lessons if h.wording]
    if change.old and change.new:
        features.append(f"endings {change.old[-1][-2:]} {change.new[-1][-2:]} {kind}")
    if view := change.seen_as(verb_change):
        features += [f"verb {_name(view.old)}>{_name(view.new)}", f"verb new {_name(view.new)}"]
        features.append(f"clause {view.clause.relation} {view.clause.head.tag} {_name(view.new)}")
    return features


def classes(forms: Sequence[str]) -> str:
    """What each of the first words can be, which is all that is known of the learner's."""
    return " ".join([_CLASS_OF.get(form) or _open_classes(form) for form in forms[:3]])


def _open_classes(form: str) -> str:
    return "v" * bool(verb_forms(form)) + "n" * is_noun(form) + "l" * form.endswith("ly")


def kind_of(change: Change) -> str:
    """How the old words relate to the new."""
    if not change.old or not change.new:
        return "removed" if change.old else "added"
    old, new = change.old[-1], change.new[-1]
    several = "+" if len(change.old) + len(change.new) > 2 else ""
    if not lemmas(old).isdisjoint(lemmas(new)):
        return f"inflected{several}"
    if not is_word(old):
        return f"unknown{several}"
    if same_family(old, new):
        return f"derived{several}"
    return f"alike{several}" if OSA.normalized_similarity(old, new) >= 0.6 else f"other{several}"


def _name(form: Form) -> str:
    return f"{form.modal or '/'.join(sorted(form.tags))} {form.aspect} {bool(form.broken_after)}"
