"""What the logistic models see of a change, and of each word that may be its evidence."""

from collections.abc import Iterator, Sequence

from rapidfuzz.distance import OSA

from explaingec.backends.english import Case
from explaingec.rules.en.change import Change
from explaingec.rules.en.evidence import candidates
from explaingec.rules.en.morphology import is_word, lemmas, same_family
from explaingec.rules.en.verbgroups import Form, verb_change
from explaingec.syntax import Word

WORDS_SEEN = 4
NEAR = 7
FAR = 20
LONGEST_PATH = 4


def change_features(case: Case) -> list[str]:
    """The features from which type and lesson are predicted."""
    change = case.change
    old, new = " ".join(change.old[:WORDS_SEEN]), " ".join(change.new[:WORDS_SEEN])
    head, before, after = change.head or change.after, change.before, change.after
    tags = " ".join([word.tag for word in change.words[:WORDS_SEEN]])
    kind = _kind(change)
    holding = "+".join(case.findings)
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
        f"holding {holding}",
    ]
    features += [f"old word {form}" for form in change.old[:WORDS_SEEN]]
    features += [f"new word {form}" for form in change.new[:WORDS_SEEN]]
    features += [f"child {head.upos} {child.relation}" for child in head.children]
    features += [f"child word {w.form}" for w in head.children if w.upos in ("DET", "AUX", "SCONJ")]
    for lesson, finding in case.findings.items():
        features += [f"holds {lesson}", f"holds {lesson} {finding.wording} {finding.sure}"]
    if change.old and change.new:
        features.append(f"endings {change.old[-1][-2:]} {change.new[-1][-2:]} {kind}")
    if view := change.seen_as(verb_change):
        features += [f"verb {_name(view.old)}>{_name(view.new)}", f"verb new {_name(view.new)}"]
        features.append(f"clause {view.clause.relation} {view.clause.head.tag} {_name(view.new)}")
    return features


def _kind(change: Change) -> str:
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


def word_features(case: Case) -> Iterator[tuple[int, list[str]]]:
    """Each word that may be evidence, by index, with its features."""
    change = case.change
    anchor = change.head or change.after or change.before
    roles: dict[int, list[str]] = {}
    for role, phrase in change.seen_as(candidates).items():
        for word in phrase:
            roles.setdefault(word.index, []).append(role)
    for lesson, finding in case.findings.items():
        for word in finding.evidence:
            roles.setdefault(word.index, []).extend(("found", f"found {lesson}"))
    kind = _kind(change)
    swap = f"{' '.join(change.old[:2])}>{' '.join(change.new[:2])}"
    lessons = "+".join(case.findings)
    words = change.sentence.words
    for word in words[max(0, change.start - FAR) : change.end + FAR]:
        offset = word.index - (change.start if word.index < change.start else change.end - 1)
        path = _path(anchor, word) if change.new else f"-{_path(anchor, word)}"
        if change.covers(word) or (
            abs(offset) > NEAR and word.index not in roles and not path.strip("-")
        ):
            continue
        side = "<" if offset < 0 else ">"
        near = f"{side}{min(abs(offset), NEAR)}"
        between = (
            words[word.index + 1 : change.start] if offset < 0 else words[change.end : word.index]
        )
        step = 1 if offset < 0 else -1
        inner, outer = change.word(word.index + step), change.word(word.index - step)
        own = roles.get(word.index, [])
        yield (
            word.index,
            [
                "bias",
                f"offset {near}",
                f"offset tag {near} {word.tag}",
                f"offset word {near} {word.form}",
                f"offset kind {near} {kind} {anchor.upos}",
                f"offset swap {near} {swap}",
                f"offset lessons {near} {lessons}",
                f"offset role {near} {word.relation}",
                f"word {word.form}",
                f"side tag {side} {word.upos} {word.relation}",
                f"path {path}",
                f"path side {side} {path}",
                f"path tag {path} {word.upos}",
                f"path near {near} {path}",
                f"between {side} {_outline(between)} {word.upos}",
                f"between set {side} {_kinds(between)} {word.upos}",
                f"neighbours {side} {inner.upos} {word.upos} {outer.upos}",
                f"outer {near} {word.upos} {outer.tag}",
                f"head {side} {word.relation} {_place(change, word.head)} {word.head.relation}",
                f"roles {side} {'+'.join(own)}",
                f"roles near {near} {'+'.join(role for role in own if ' ' not in role)}",
                f"head roles {side} {word.relation} {'+'.join(roles.get(word.head.index, [])[:2])}",
                f"anchor {anchor.lemma}",
                f"anchor role {side} {anchor.relation} {anchor.head.upos}",
                *(f"role {role}" for role in own),
                *(f"role tag {role} {word.upos}" for role in own),
            ],
        )


def _outline(words: Sequence[Word]) -> str:
    return " ".join(word.upos for word in words) if len(words) <= 4 else "long"


def _kinds(words: Sequence[Word]) -> str:
    kinds = {word.upos for word in words} & {
        "VERB",
        "NOUN",
        "ADP",
        "PUNCT",
        "CCONJ",
        "SCONJ",
        "AUX",
    }
    return " ".join(sorted(kinds))


def _place(change: Change, word: Word) -> str:
    if change.covers(word) or not word:
        return "edit" if word else "root"
    offset = word.index - (change.start if word.index < change.start else change.end - 1)
    return str(max(-3, min(offset, 4)))


def _path(start: Word, end: Word) -> str:
    """The relations from one word up and then down to another; "" if they are far apart."""
    up = [start, *start.ancestors()][: LONGEST_PATH + 1]
    down: list[str] = []
    while end and end not in up and len(down) < LONGEST_PATH:
        down.append(end.relation)
        end = end.head
    if end not in up or up.index(end) + len(down) > LONGEST_PATH:
        return ""
    return f"{'^'.join(word.relation for word in up[: up.index(end)])}|{'/'.join(reversed(down))}"
