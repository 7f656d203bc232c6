"""The word that another agrees with in gender and number."""

from collections.abc import Iterator, Sequence
from itertools import dropwhile, zip_longest

from explaingec.rules.ar import words
from explaingec.rules.ar.analyses import Analysis
from explaingec.rules.ar.context import Context, Governor, Word
from explaingec.rules.ar.inflection import written_case
from explaingec.rules.ar.noun_phrases import described, topic

_Form = tuple[str, str]
"""A gender, which may be empty, and a number."""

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
        candidates = iter(() if new.conjunction or new.particle else described(around.before, True))
    elif new.pos == "pron":
        for word in topic(around.before):
            if link := _agreement(word, form_of(old), form_of(new), tag):
                return Governor(word, link)
        return _antecedent(form_of(old), form_of(new), tag, around)
    elif new.is_nominal and not (new.pronoun or new.particle) and (tag == "XG" or new.pos == "adj"):
        candidates = _nouns_of_adjective(new, around)
    else:
        return None
    found = list(candidates)
    for word in found:
        # A verb before its subject follows it in gender alone.
        is_ahead = new.pos == "verb" and word in around.after
        if link := _agreement(word, form_of(old), form_of(new), tag, is_ahead):
            # In an idafa, an adjective or relative may belong to either noun.
            if new.pos != "verb" and any(matches(called_for(w), form_of(old)) for w in found):
                link = "likely-things" if link == "things" else "likely"
            return Governor(word, link)
    return _fellow_verb(new, around) if new.pos == "verb" else None


def pronoun_governor(old: Analysis, new: Analysis, tag: str, around: Context) -> Governor | None:
    """What an attached pronoun stands for."""
    if new.pronoun[0] != "3":
        return None
    before, after = form_of(old, True), form_of(new, True)
    return _antecedent(before, after, tag, around) or _fellow_pronoun(new, after, around)


def form_of(word: Analysis, of_pronoun: bool = False) -> _Form:
    """The gender and number of a word, or of its attached pronoun."""
    return (
        (word.pronoun[1].strip("-"), word.pronoun[2]) if of_pronoun else (word.gender, word.number)
    )


def singular_of(plural: Analysis) -> str:
    """The bare letters of a noun's singular; empty if the database lists only the plural."""
    lemma = plural.bare_lemma
    return "" if lemma == plural.core else lemma


def matches(wanted: _Form | None, form: _Form) -> bool:
    """Whether a form is the one that is called for."""
    if wanted is None or wanted[1] != form[1]:
        return False
    return wanted[0] == form[0] or not wanted[0] or not form[0]


def is_things(noun: Analysis) -> bool:
    """Whether it is a plural of non-humans. Only people have the sound masculine plural."""
    return noun.number == "p" and noun.is_nominal and not noun.is_human and not written_case(noun)


def called_for(word: Word) -> _Form | None:
    """The form of what agrees with a word, by its likeliest reading."""
    return _form_called_for(word.readings[0]) if word.readings else None


def _form_called_for(reading: Analysis) -> _Form | None:
    if reading.pronoun and not reading.is_nominal:
        return form_of(reading, True)
    if is_things(reading):
        return "f", "s"
    return form_of(reading) if reading.number else None


def _agreement(word: Word, old: _Form, new: _Form, tag: str, is_ahead: bool = False) -> str | None:
    """The link, if the word calls for the new form, and in no likely reading for the old."""
    wanted = called_for(word)
    if wanted and is_ahead:
        if wanted[1] == "p":
            return None  # A verb of either gender may come before a broken plural.
        wanted = wanted[0], "s"
    rivals = (_form_called_for(a) for a in word.readings if a.pos == word.readings[0].pos)
    if not matches(wanted, new) or any(matches(form, old) for form in (wanted, *rivals)):
        return None
    # Before its subject, a masculine verb is often allowed as well.
    is_optional = is_ahead and tag == "XG" and new[0] == "f"
    if word.nominal and is_things(word.nominal):
        return "before-things" if is_optional else "things"
    if is_optional:
        return "before-woman" if word.nominal and word.nominal.is_human else "before-feminine"
    return "agrees" if (wanted or new)[tag == "XN"] else None


def _number_governor(old: Analysis, new: Analysis, around: Context) -> Governor | None:
    if (new.pos, new.person, new.number) != ("verb", "3", "s"):
        return None
    for word in _noun_ahead(around.after):
        if word.nominal and word.nominal.number == old.number and not is_things(word.nominal):
            return Governor(word, "verb-first")
    return None


def _nouns_of_adjective(new: Analysis, around: Context) -> Iterator[Word]:
    before = around.before
    if new.conjunction and not (before and before[0].is_adjective):
        return
    yield from described(before, new.article)
    if not new.article:
        yield from topic(list(dropwhile(lambda word: word.is_kana, before)))


def _subjects(verb: Analysis, around: Context) -> Iterator[Word]:
    if verb.person != "3":
        return
    # In الشجرة يوجد لها ظل the noun before is only the topic, and the subject follows.
    has_own = takes_no_object(verb) and any(word.is_aside for word in around.after[:1])
    has_own = has_own and around.after[0].letters not in words.ADVERBS
    # So it does after the empty pronoun of أنه يوجد.
    has_own = has_own or (
        takes_no_object(verb)
        and any(w.is_inna for w in around.before[:1])
        and verb.family not in words.KANA
    )
    if not verb.conjunction and not (has_own and any(_noun_ahead(around.after))):
        before = list(dropwhile(_is_preverb, around.before))
        # A clause describes an indefinite noun with no relative pronoun in between.
        antecedents = list(described(before, False))
        topics = list(topic(before))
        yield from antecedents[:1] or topics
        if topics:
            return
    opens = around.is_whole and all(word.base in words.ADVERBS for word in around.before)
    needs_subject = takes_no_object(verb) or (opens and not verb.conjunction)
    if needs_subject and verb.number == "s" and not verb.pronoun:
        yield from _noun_ahead(around.after)


def _noun_ahead(after: Sequence[Word]) -> Iterator[Word]:
    rest = list(dropwhile(lambda word: word.is_aside, after))
    if not rest:
        return
    word = rest[0]
    if word.nominal and word.is_bare_noun and written_case(word.nominal) != "accusative":
        if word.nominal.pos != "adj" or word.nominal.number == "p":
            yield word
    elif word.letters in words.PRONOUNS and len(rest) > 1 and rest[1].is_bare_noun:
        yield rest[1]


def _is_preverb(word: Word) -> bool:
    is_auxiliary = word.is_kana and not word.readings[0].conjunction
    return word.letters in words.PREVERBS or word.letters in words.ADVERBS or is_auxiliary


def takes_no_object(verb: Analysis) -> bool:
    """Whether a noun after it can only be its subject."""
    lists = words.INTRANSITIVE, words.KANA
    return verb.is_passive or verb.core in words.PASSIVES or any(verb.family in s for s in lists)


def _fellow_verb(verb: Analysis, around: Context) -> Governor | None:
    """The other half of كان يكتب, or a coordinated verb if no new subject can follow."""
    for ahead in around.after[:1] if verb.family in words.KANA else ():
        main = ahead.verb
        if main and main.inflection == (*verb.inflection[:3], "i") and main.core == ahead.letters:
            return Governor(ahead, "same-subject")
    other = next((word for word in around.before if word.verb), None)
    if not (other and other.verb and other.verb.inflection[:3] == verb.inflection[:3]):
        return None
    previous = around.before[0]
    if other is previous and other.is_kana and not verb.conjunction:
        return Governor(other, "same-subject")
    is_joined = verb.conjunction or previous.base in words.LINKERS
    is_joined = is_joined or (previous.base in words.PREVERBS and previous.base != previous.letters)
    noun = next(_noun_ahead(around.after), None)
    has_own = noun and matches(called_for(noun), form_of(verb))
    return Governor(other, "same-subject") if is_joined and not has_own else None


def _fellow_pronoun(new: Analysis, form: _Form, around: Context) -> Governor | None:
    """A word just before with the same pronoun, if no noun in between could be meant instead."""
    if new.family == "غير":
        return None  # وغيرها stands for a whole list.
    for word in around.before[:_NEAR]:
        best = word.readings[0] if word.readings else None
        if best and best.pronoun[:1] == "3":
            # The ه of أنه often stands for nothing.
            is_same = best.pronoun == new.pronoun and not word.is_inna
            return Governor(word, "same-pronoun") if is_same else None
        if word.nominal and not word.is_adjective and matches(called_for(word), form):
            break
    return None


def _antecedent(old: _Form, new: _Form, tag: str, around: Context) -> Governor | None:
    """The relative pronoun of the clause, or else the only noun of the sentence that fits."""
    for word in around.before[:_NEAR]:
        if word.is_mark:
            break
        if word.base in words.PRONOUNS and words.PRONOUNS[word.base][0] == "pron_rel":
            link = _agreement(word, old, new, tag)
            return Governor(word, link) if link else None
    fitting = [
        (word, word.nominal)
        for word, earlier in zip_longest(around.before, around.before[1:])
        if word.nominal
        and not (word.is_adjective and earlier and earlier.nominal)
        and word.nominal.family not in words.SETTINGS
        and matches(called_for(word), new)
    ]
    # A masculine pronoun for a non-human plural is the commonest slip, so such a noun comes first.
    things = [(word, noun) for word, noun in fitting if is_things(noun) and noun.article]
    fitting = things if old == ("m", "s") and things and things[0] == fitting[0] else fitting
    if len({noun.family for _, noun in fitting}) != 1 or not around.is_whole:
        return None
    word, noun = fitting[0]
    if written_case(noun) == "accusative" or noun.pronoun[1:] == "".join(new) or word.is_adjective:
        return None
    link = _agreement(word, old, new, tag)
    # With a noun for the old pronoun too, the learner may have meant that one.
    if link and any(
        w.nominal and not w.is_adjective and matches(called_for(w), old) for w in around.before
    ):
        link = "likely-things" if link == "things" else "likely"
    return Governor(word, link) if link else None
