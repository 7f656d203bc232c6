"""What the evidence ranker sees of each word near a change."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from explaingec.backends.heuristic.features import Holding, classes, kind_of
from explaingec.rules.en.change import Change
from explaingec.rules.en.evidence import candidates
from explaingec.rules.en.quoting import tokens_in
from explaingec.rules.en.usage import is_time
from explaingec.syntax import Word

NEAR = 7
FAR = 20
LONGEST_PATH = 4
LONGEST_OUTLINE = 4
_LANDMARKS = frozenset(["VERB", "NOUN", "ADP", "PUNCT", "CCONJ", "SCONJ", "AUX"])


def word_features(change: Change, lessons: Holding) -> Iterator[tuple[int, list[str]]]:
    """Each word that may be evidence, by index, with its features."""
    anchor = change.head or change.after or change.before
    roles = _roles(change, lessons)
    wordings = "+".join(f"{held.lesson}.{held.wording}" for held in lessons)
    new = " ".join(change.new[:2])
    # Each of these is crossed with the word's distance from the change.
    of_change = [
        f"kind {kind_of(change)} {anchor.upos}",
        f"swap {' '.join(change.old[:2])}>{new}",
        f"lessons {'+'.join(held.lesson for held in lessons)}",
        f"sides {change.before.upos} {change.after.upos}",
        f"classes {classes(change.old)}>{classes(change.new)}",
    ]
    for word in change.sentence.words[max(0, change.start - FAR) : change.end + FAR]:
        offset, path, own = _offset(change, word), _path(anchor, word), roles[word.index]
        if change.covers(word) or (abs(offset) > NEAR and not own and not path):
            continue
        path = path if change.new else f"-{path}"
        side = "<" if offset < 0 else ">"
        near = f"{side}{min(abs(offset), NEAR)}"
        features = [
            "bias",
            f"word {word.form}",
            f"anchor {anchor.lemma}",
            f"wordings {wordings}",
            f"offset {near}",
            f"offset tag {near} {word.tag}",
            f"offset word {near} {word.form}",
            f"offset role {near} {word.relation}",
            f"offset before {near} {change.before.relation} {word.upos}",
            *(f"offset {near} {feature}" for feature in of_change),
            f"side tag {side} {word.upos} {word.relation}",
            f"side time {side} {is_time(word)}",
            f"side before {side} {change.before.form}",
            f"side anchor {side} {anchor.relation} {anchor.head.upos}",
            f"path {path}",
            *(
                f"path {path} {x}"
                for x in (side, near, word.upos, f"={word.lemma}", f">{new}", wordings)
            ),
            f"head {side} {word.relation} {_place(change, word.head)} {word.head.relation}",
            f"roles {side} {'+'.join(own)}",
            f"roles near {near} {'+'.join(role for role in own if ' ' not in role)}",
            f"head roles {side} {word.relation} {'+'.join(roles[word.head.index][:2])}",
            *(f"role {role}" for role in own),
            *(f"role tag {role} {word.upos}" for role in own),
            *_neighbourhood(change, word, near),
        ]
        yield word.index, features


def _roles(change: Change, lessons: Holding) -> defaultdict[int, list[str]]:
    """The candidate phrases that each word is in, and the lessons that name it."""
    roles = defaultdict(list)
    for role, phrase in change.seen_as(candidates).items():
        for word in phrase:
            roles[word.index].append(role)
    for held in lessons:
        for sentence, index in tokens_in(held.evidence):
            if sentence is change.sentence:
                roles[index] += ("found", f"found {held.lesson}")
    return roles


def _neighbourhood(change: Change, word: Word, near: str) -> list[str]:
    """Annotators mark stretches, so what lies between the word and the change says much."""
    side, words = near[0], change.sentence.words
    step = 1 if side == "<" else -1
    inner, outer = change.word(word.index + step), change.word(word.index - step)
    between = (
        words[word.index + 1 : change.start] if side == "<" else words[change.end : word.index]
    )
    kinds = [other.upos for other in between]
    nouns = sum(kind in ("NOUN", "PROPN", "PRON") for kind in kinds)
    return [
        f"between {side} {_outline(kinds)} {word.upos}",
        f"between tags {side} {_outline([other.tag for other in between])} {word.tag}",
        f"between set {side} {' '.join(sorted(_LANDMARKS.intersection(kinds)))} {word.upos}",
        f"between counts {side} {nouns} {kinds.count('VERB')} {word.upos}",
        f"neighbours {side} {inner.upos} {word.upos} {outer.upos}",
        f"inner word {near} {inner.form}",
        f"outer {near} {word.upos} {outer.tag}",
        f"outer word {side} {word.upos} {outer.form}",
    ]


def _outline(tags: Sequence[str]) -> str:
    return " ".join(tags) if len(tags) <= LONGEST_OUTLINE else "long"


def _offset(change: Change, word: Word) -> int:
    return word.index - (change.start if word.index < change.start else change.end - 1)


def _place(change: Change, word: Word) -> str:
    if change.covers(word) or not word:
        return "edit" if word else "root"
    return str(max(-3, min(_offset(change, word), 4)))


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
