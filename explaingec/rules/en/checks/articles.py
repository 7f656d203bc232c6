"""Lessons about a, an and the."""

import unicodedata
from typing import NamedTuple

from explaingec.rules.en.change import Change
from explaingec.rules.en.findings import Family, Finding, found
from explaingec.rules.en.morphology import degrees, is_name, is_word
from explaingec.rules.en.phrases import LONGEST_PHRASE, noun_opened_by, noun_phrase, of_phrase
from explaingec.rules.en.usage import NOUNS, PHRASES, is_mass, is_plural, set_phrase
from explaingec.rules.en.words import ARTICLES, DETERMINERS, POSSESSIVES, words
from explaingec.syntax import NOBODY, Word

INDEFINITE = ("a", "an")
ONE_OF_A_KIND = words("one_of_a_kind")
_NOT_GENERAL = DETERMINERS | ONE_OF_A_KIND
_SILENT_H = tuple(words("silent_h"))
_GLIDE = tuple(words("starts_with_glide"))
_NOT_A_GLIDE = tuple(words("not_a_glide"))
_VOWEL_LETTERS = "aefhilmnorsx"
_NAMES_WITHOUT_ARTICLE = ("languages", "sports", "meals", "subjects", "months", "days")


class ArticleChange(NamedTuple):
    """An article added, removed or swapped, and the noun that it belongs to."""

    change: Change
    old: str
    new: str
    noun: Word
    rest: list[Word]
    """The noun phrase without the article."""

    @property
    def whole(self) -> list[Word]:
        """The corrected noun phrase."""
        owned = self.noun.head if self.noun.relation == "nmod:poss" else NOBODY
        return [*self.change.words, *self.rest, owned]

    @property
    def has_other_determiner(self) -> bool:
        """Whether the phrase starts with a word that leaves no room for an article."""
        return self.change.after.tag in ("DT", "PRP$", "WDT")


def article_change(change: Change) -> ArticleChange | None:
    """The change seen as one of article, unless the new article is the wrong one of a and an."""
    old, new = change.swap
    if not ((old in ARTICLES or not old) and (new in ARTICLES or not new)):
        return None
    noun = noun_opened_by(change.after)
    if new and change.head.head.index >= change.end and not change.after.child("case"):
        noun = change.head.head
    if noun.upos not in ("NOUN", "PROPN", "ADJ", "NUM", "ADV") and noun.tag != "VBG":
        return None
    if new in INDEFINITE and article_for(change) not in (new, None):
        return None
    last = max(word.index for word in noun_phrase(noun))
    rest = change.sentence.words[change.end : last + 1]
    broke_a_phrase = " ".join([old, *(word.form for word in rest)]) in PHRASES["with_article"]
    return None if broke_a_phrase and new else ArticleChange(change, old, new, noun, rest)


def article_for(change: Change) -> str | None:
    """The indefinite article that the next word's first sound asks for, where spelling shows it."""
    written = change.sentence.tokens[change.end] if change.after else ""
    word = unicodedata.normalize("NFD", change.after.form)
    if word[:1].isdigit():
        number = word.partition(",")[0].rstrip("sthrdn")
        return "an" if word[0] == "8" or number in ("11", "18") else "a" if word[0] != "1" else None
    # A few capitals are read as letters ("an MP"), and more may be a word ("a NATO base").
    if written.isupper() and 1 < len(written) <= 3 and (is_name(word) or not is_word(word)):
        return "an" if word[0] in _VOWEL_LETTERS else "a"
    if not word[:1].isalpha() or len(word) == 1 or written[:2].isupper() or word.startswith("herb"):
        return None
    if word.startswith(_GLIDE) and not word.startswith(_NOT_A_GLIDE):
        return "a"
    return "an" if word[0] in "aeiou" or word.startswith(_SILENT_H) else "a"


FAMILY = Family(article_change)


@FAMILY.lesson
def article_a_an(a: ArticleChange) -> Finding | None:
    """The next sound chooses between a and an."""
    if a.old in INDEFINITE and a.new in INDEFINITE and article_for(a.change):
        return found([a.change.after], a.new, sure=True, phrase=[a.change.head, a.change.after])
    return None


@FAMILY.lesson
def article_fixed(a: ArticleChange) -> Finding | None:
    """A set phrase has this article, or has none."""
    phrase = set_phrase(a.change, "with_article" if a.new else "without_article")
    if not phrase or (a.old in INDEFINITE and a.new in INDEFINITE):
        return None
    # "go to the school of music" is not the phrase "go to school".
    if not a.new and (phrase[-1] is not a.noun or a.noun.child("acl:relcl")):
        return None
    sure = a.new in INDEFINITE and phrase[0].upos == "ADP" and phrase[-1] is a.noun
    return found(phrase, "with" if a.new else "without", sure=sure, phrase=phrase)


@FAMILY.lesson
def article_name(a: ArticleChange) -> Finding | None:
    """A name takes "the" or takes nothing."""
    forms = {word.form for word in a.rest}
    is_us = a.change.sentence.tokens[a.noun.index] == "US"
    takes_the = is_us or not forms.isdisjoint(NOUNS["names_with_the"])
    if a.new == "the" and a.noun.upos == "PROPN":
        if takes_the and not a.has_other_determiner:
            return found(a.rest, "with", sure=True, phrase=a.whole)
        is_long = (
            len(a.rest) > 1
            and a.change.sentence.tokens[a.noun.index][0].isupper()
            and forms.isdisjoint(NOUNS["names_without_the"])
        )
        return found(a.rest, "unlisted", phrase=a.whole) if is_long or is_plural(a.noun) else None
    if a.new or len(a.rest) > 3 or takes_the:
        return None
    for kind in _NAMES_WITHOUT_ARTICLE:
        if forms <= NOUNS[kind] and not a.noun.child("nmod", "acl:relcl"):
            return found(a.rest, kind, sure=kind in ("languages", "sports"))
    if a.noun.upos == "PROPN" and all(word.upos == "PROPN" for word in a.rest):
        return found(a.rest, "without", sure=a.noun.form in NOUNS["names_without_the"])
    return None


@FAMILY.lesson
def article_needed(a: ArticleChange) -> Finding | None:
    """A singular countable noun had no determiner."""
    if a.old or a.new not in INDEFINITE or a.has_other_determiner or not _is_one_thing(a):
        return None
    if a.noun.form in ("lot", "bit", "little", "few") or _is_bare_phrase(a):
        return None
    return found(a.rest, noun=a.noun, phrase=a.whole)


@FAMILY.lesson
def article_not_specific(a: ArticleChange) -> Finding | None:
    """Any one, or a first mention, is meant."""
    if a.old != "the" or a.new not in INDEFINITE or not _is_one_thing(a):
        return None
    if set_phrase(a.change, "with_article"):
        return None
    if any(w.tag in ("JJS", "RBS") or w.form in ("same", "sun", "moon") for w in a.rest):
        return None
    return found(a.rest, phrase=a.whole)


@FAMILY.lesson
def article_unique(a: ArticleChange) -> Finding | None:
    """A superlative, an ordinal or the noun itself leaves only one."""
    if a.new != "the" or a.has_other_determiner or a.change.before.form in POSSESSIVES:
        return None
    for word in a.rest:
        if word.form in ("most", "least"):
            following = a.change.word(word.index + 1)
            if following.upos in ("ADJ", "ADV", "VERB"):
                return found(a.rest, "superlative", sure=True, word=[word, following])
            return None
        if word.tag == "JJS":
            return found(a.rest, "superlative", sure=True, word=word)
        if word.form in ONE_OF_A_KIND:
            return found(
                a.rest, "word", sure=word.form in ("same", "only"), word=word, phrase=a.whole
            )
    if a.noun.form in NOUNS["unique"] and len(a.rest) == 1 and not of_phrase(a.noun):
        return found(a.rest, phrase=a.whole)
    return None


@FAMILY.lesson
def article_specific(a: ArticleChange) -> Finding | None:
    """The reader can tell which one is meant."""
    if a.new != "the" or a.noun.upos != "NOUN" or a.has_other_determiner:
        return None
    if a.change.before.form in POSSESSIVES or a.change.after.form == "most" or _is_bare_phrase(a):
        return None
    # Before a comparative, "the" is usually that of "the sooner, the better".
    if degrees(a.change.after.form) and a.change.after.upos != "NOUN":
        return None
    pinned = of_phrase(a.noun) or a.noun.child("acl:relcl")
    if pinned and len(detail := pinned.subtree()) <= LONGEST_PHRASE and detail[0].upos != "PUNCT":
        return found(a.rest, "pinned", noun=a.noun, detail=detail)
    if a.noun.form in NOUNS["generic_the"] and len(a.rest) <= 2 and not pinned:
        return found(a.rest, "kind", phrase=a.whole)
    # "The honesty is important" is the usual mistake, not its correction.
    states_a_truth = a.noun.relation == "nsubj" and a.noun.head.child("cop").form == "is"
    if states_a_truth and not pinned and len(a.rest) == 1 and a.noun.form in NOUNS["uncountable"]:
        return None
    return found(a.rest, phrase=a.whole)


@FAMILY.lesson
def article_general(a: ArticleChange) -> Finding | None:
    """A plural or uncountable noun is meant in general."""
    if a.old != "the" or a.new or a.has_other_determiner or a.noun.upos not in ("NOUN", "VERB"):
        return None
    if a.change.after.form == "most" and a.change.after.head is a.noun:
        return found(a.rest, "most", sure=True)
    if a.change.after.form in _NOT_GENERAL or a.noun.child("nummod", "nmod:poss"):
        return None
    clause = a.noun.child("acl:relcl")
    # "keys that you lent me" are particular keys, and "people who smoke" are people in general.
    if clause.child("nsubj").tag == "PRP" and clause.tag == "VBD":
        return None
    if is_plural(a.noun) or is_mass(a.noun):
        is_narrowed = clause or of_phrase(a.noun)
        return found(
            a.rest, "bare" if is_narrowed else "plural" if is_plural(a.noun) else "uncountable"
        )
    is_countable = a.noun.lemma in NOUNS["place"] or a.noun.lemma in NOUNS["person"]
    return None if is_countable else found(a.rest, "bare")


@FAMILY.lesson
def article_not_countable(a: ArticleChange) -> Finding | None:
    """A or an stood before a plural or uncountable noun."""
    if a.old not in INDEFINITE or a.new or a.has_other_determiner or a.noun.upos != "NOUN":
        return None
    if a.change.after.form in ("few", "little") or a.noun.form == "lots":
        return None
    if is_plural(a.noun):
        return found(a.rest, "plural", sure=True, noun=a.noun)
    if is_mass(a.noun):
        return found(a.rest, "uncountable", sure=a.noun.form in NOUNS["uncountable"], noun=a.noun)
    return None


def _is_one_thing(a: ArticleChange) -> bool:
    return a.noun.tag == "NN" and not is_plural(a.noun) and a.noun.form not in NOUNS["uncountable"]


def _is_bare_phrase(a: ArticleChange) -> bool:
    """Whether the article broke into a phrase that has none: "on the foot"."""
    phrase = f"{a.change.before.form} {a.noun.form}"
    is_bare = phrase in PHRASES["without_article"] and phrase in PHRASES["prepositional"]
    return is_bare and len(a.rest) == 1 and not a.noun.child("nmod", "acl", "acl:relcl")
