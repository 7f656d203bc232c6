"""The word that another agrees with in gender, number or definiteness."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, islice

from explaingec.rules.ar import words
from explaingec.rules.ar.analyses import Analysis
from explaingec.rules.ar.context import Context, Governor, Word
from explaingec.rules.ar.inflection import written_case

_Form = tuple[str, str]
"""A gender, which may be empty, and a number."""

_NAMES = {"m": "masculine", "f": "feminine", "s": "singular", "d": "dual", "p": "plural"}
_LONGEST_PHRASE = 6
_NEAR = 6


def agreement_governor(old: Analysis, new: Analysis, tag: str, around: Context) -> Governor | None:
    """What the word itself agrees with: a form that the correction has and the source lacks."""
    if tag == "XN" and (governor := _number_governor(old, new, around)):
        return governor
    if new.pos == "verb":
        candidates = _subjects(new, around)
    elif new.pos == "pron_dem":
        candidates = iter([w for w in around.after[:1] if w.nominal and w.nominal.article])
    elif new.pos == "pron_rel":
        candidates = iter(
            () if new.conjunction or new.particle else _described(around.before, True)
        )
    elif new.pos == "pron":
        return _antecedent(_form(old), _form(new), tag, around)
    elif new.is_nominal and not (new.pronoun or new.particle) and (tag == "XG" or new.pos == "adj"):
        candidates = _nouns_of_adjective(new, around)
    else:
        return None
    for word in candidates:
        # A verb before its subject follows it in gender alone.
        is_ahead = new.pos == "verb" and word in around.after
        if reason := _agreement(word, _form(old), _form(new), tag, is_ahead):
            return Governor(word, reason)
    return None


def pronoun_governor(old: Analysis, new: Analysis, tag: str, around: Context) -> Governor | None:
    """What an attached pronoun stands for."""
    if new.pronoun[0] != "3":
        return None
    before, after = ((p[1].strip("-"), p[2]) for p in (old.pronoun, new.pronoun))
    return _antecedent(before, after, tag, around)


def definiteness_governor(new: Analysis, word: Word, around: Context) -> Governor | None:
    """The word that makes ال necessary or impossible."""
    previous, following = next(iter(around.before), None), next(iter(around.after), None)
    stands_alone = not (new.conjunction or new.particle)
    if previous and new.article and stands_alone:
        if any(a.pos == "pron_dem" for a in previous.readings[:1]) and previous.base != "ذلك":
            return Governor(previous, "after-demonstrative")
    if stands_alone and (word.is_adjective or new.pos == "adj") and not new.pronoun:
        for noun in _described(around.before, new.article):
            if _matches(_called_for(noun), _form(new)):
                return Governor(noun, "definite-noun" if new.article else "indefinite-noun")
        return None
    if following and not new.article and not new.pronoun and new.is_nominal:
        owner = following.nominal
        if owner and not (owner.conjunction or owner.particle or following.is_adjective):
            if _is_definite(owner) and written_case(new) != "accusative":
                return Governor(following, "idafa")
    return None


def phrase(before: Sequence[Word]) -> list[Word]:
    """The noun phrase that ends just before a word: its last word first, its head last."""
    found: list[Word] = []
    for word in before[:_LONGEST_PHRASE]:
        if word.nominal is None:
            break
        if found and not found[-1].is_adjective and not _can_be_owned(word):
            break
        found.append(word)
        if word.nominal.conjunction or word.nominal.particle:
            break
    return found


def _can_be_owned(word: Word) -> bool:
    """Whether it can be the first term of an idafa."""
    noun = word.nominal
    return bool(noun and not _is_definite(noun) and written_case(noun) != "accusative")


def _is_definite(noun: Analysis) -> bool:
    return noun.article or bool(noun.pronoun)


def _form(word: Analysis) -> _Form:
    return word.gender, word.number


def _matches(wanted: _Form | None, form: _Form) -> bool:
    if wanted is None or wanted[1] != form[1]:
        return False
    return wanted[0] == form[0] or not wanted[0] or not form[0]


def _is_things(noun: Analysis) -> bool:
    """Whether it is a plural of non-humans. Only people have the sound masculine plural."""
    return noun.number == "p" and noun.is_nominal and not noun.is_human and not written_case(noun)


def _called_for(word: Word) -> _Form | None:
    """The form of what agrees with a word, unless its likely readings differ on that."""
    if word.nominal is None:
        best = word.readings[0] if word.readings else None
        if best and best.pronoun:
            return best.pronoun[1].strip("-"), best.pronoun[2]
        return _form(best) if best and best.number else None
    nouns = [a for a in word.readings if a.is_nominal]
    forms = {("f", "s") if _is_things(a) else _form(a) for a in nouns}
    return forms.pop() if len(forms) == 1 else None


def _agreement(word: Word, old: _Form, new: _Form, tag: str, is_ahead: bool = False) -> str | None:
    """The wording, if the word calls for the new form and not for the old."""
    wanted = _called_for(word)
    if wanted and is_ahead:
        if wanted[1] == "p":
            return None  # A verb of either gender may come before a broken plural.
        wanted = wanted[0], "s"
    if not _matches(wanted, new) or _matches(wanted, old):
        return None
    if word.nominal and _is_things(word.nominal):
        return "agrees-things"
    feature = (wanted or new)[tag == "XN"]
    return f"agrees-{_NAMES[feature]}" if feature else None


def _number_governor(old: Analysis, new: Analysis, around: Context) -> Governor | None:
    previous, following = next(iter(around.before), None), next(iter(around.after), None)
    if previous and new.is_nominal and new.number == "p" and not (new.conjunction or new.particle):
        if (
            previous.letters in words.PLURAL_COUNTERS
            or previous.letters[1:] in words.PLURAL_COUNTERS
        ):
            return Governor(previous, "counted")
    if following and new.pos == "verb" and new.number == "s" and new.person == "3":
        subject = following.nominal
        if subject and not (subject.conjunction or subject.particle) and not following.is_adjective:
            if subject.number == old.number and not _is_things(subject):
                return Governor(following, "verb-first")
    return None


def _described(before: Sequence[Word], is_definite: bool) -> Iterator[Word]:
    """The nouns that an adjective or a relative pronoun here could describe, nearest first."""
    found = phrase(before)
    last = found[0].nominal if found else None
    if last and _is_definite(last) == is_definite:
        nouns = [word for word in found if not word.is_adjective]
        yield from nouns or found[-1:]


def _nouns_of_adjective(new: Analysis, around: Context) -> Iterator[Word]:
    before = around.before
    if new.conjunction and not (before and before[0].is_adjective):
        return
    yield from _described(before, new.article)
    if not new.article:
        yield from _topic(list(dropwhile(lambda word: word.is_kana, before)))


def _topic(before: Sequence[Word]) -> Iterator[Word]:
    """The pronoun or head noun that opens the clause, if nothing else comes in between."""
    if not before:
        return
    best = before[0].readings[0] if before[0].readings else None
    if best and not best.particle and best.pos in ("pron", "pron_rel", "pron_dem"):
        yield before[0]
    elif best and best.pronoun and best.family in words.INNA:
        yield before[0]
    elif found := phrase(before):
        head, rest = found[-1], before[len(found) :]
        rest = list(dropwhile(lambda w: w.base in words.PRONOUNS and not _has_particle(w), rest))
        opener = rest[0] if rest else None
        if head.nominal is None or head.nominal.particle or head.is_adjective:
            return
        if opener is None or opener.is_mark or opener.is_kana or opener.base in words.INNA:
            yield head
        elif opener.readings and opener.readings[0].family in words.INNA:
            yield head


def _has_particle(word: Word) -> bool:
    return any(a.particle for a in word.readings[:1])


def _subjects(verb: Analysis, around: Context) -> Iterator[Word]:
    if verb.person != "3":
        return
    if not verb.conjunction:
        before = list(islice(dropwhile(_is_preverb, around.before), 2 * _LONGEST_PHRASE))
        topics = list(_topic(before))
        yield from topics
        # A clause describes an indefinite noun with no relative pronoun in between.
        yield from _described(before, False) if verb.aspect == "i" else ()
        if topics:
            return
    if verb.number == "s" and not verb.pronoun and _takes_no_object(verb):
        for word in around.after[:1]:
            if word.nominal and not (word.nominal.conjunction or word.nominal.particle):
                if not word.is_adjective and written_case(word.nominal) != "accusative":
                    yield word
            elif word.base in words.PRONOUNS and len(around.after) > 1:
                yield word


def _is_preverb(word: Word) -> bool:
    return word.letters in words.PREVERBS or (word.is_kana and not word.readings[0].conjunction)


def _takes_no_object(verb: Analysis) -> bool:
    return verb.is_passive or verb.family in words.INTRANSITIVE or verb.family in words.KANA


def _antecedent(old: _Form, new: _Form, tag: str, around: Context) -> Governor | None:
    """The relative pronoun of the clause, or else the only noun of the sentence that fits."""
    for word in around.before[:_NEAR]:
        if word.is_mark:
            break
        if word.base in words.PRONOUNS and words.PRONOUNS[word.base][0] == "pron_rel":
            reason = _agreement(word, old, new, tag)
            return Governor(word, reason) if reason else None
    nouns = [word for word in around.before if word.nominal and not word.is_adjective]
    fitting = [word for word in nouns if _matches(_called_for(word), new)]
    if len({word.readings[0].family for word in fitting}) != 1:
        return None
    noun = fitting[0].readings[0]
    if written_case(noun) == "accusative" or noun.pronoun[1:] == "".join(new):
        return None
    reason = _agreement(fitting[0], old, new, tag)
    return Governor(fitting[0], reason) if reason else None
