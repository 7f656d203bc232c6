"""The words before a verb that set its form, found by neighbours and not by the tree."""

from explaingec.rules.en.words import DO, HELPERS, words
from explaingec.syntax import NOBODY, Word

_IN_PHRASE = ("NOUN", "PROPN", "ADJ", "NUM", "DET")


def word_before(word: Word) -> Word:
    """The word before this one, past any adverbs and emphasis marks."""
    before: list[Word] = word.sentence.words[: word.index] if word else []
    for earlier in reversed(before):
        is_adverb = earlier.upos == "ADV" and earlier.tag != "WRB"
        if earlier.form in words("verbs.not-skipped") or not (
            is_adverb or earlier.form in words("verbs.skipped")
        ):
            return earlier
    return NOBODY


def before_phrase(last: Word) -> Word:
    """The word before the simple noun phrase that ends here; the same word if none does."""
    if last.upos == "PRON" or last.form == "there":
        return word_before(last)
    word = last
    while word.upos in _IN_PHRASE or word.tag in ("PRP$", "POS", "HYPH"):
        opens = word.tag in ("DT", "PRP$")
        word = word_before(word)
        if opens and word.tag != "PDT":
            break
    return word


def helper_before(word: Word) -> Word:
    """The auxiliary or "to" that sets the form of a verb here, even across a question's subject.

    It goes by neighbours, since the tree of a sentence with the wrong form cannot be trusted.
    """
    cue = word_before(word)
    if cue.form in HELPERS:
        # With no "not" after it, "do" may be a main verb: "all that she does seems easy".
        is_main = cue.form in DO and word.sentence.forms[cue.index + 1] != "not"
        opener = word_before(word_before(cue))
        is_main = is_main and (cue.relation != "aux" or opener.upos in ("NOUN", "PRON"))
        return NOBODY if is_main or cue.upos in ("NOUN", "PROPN") or cue.tag == "POS" else cue
    forms = word.sentence.forms if cue else []
    if forms[:2] not in (["not", "only"], ["only", "then"]) and "?" not in forms[word.index :]:
        return NOBODY
    helper = before_phrase(cue)
    while helper.form in ("of", "and", "or"):
        helper = before_phrase(word_before(helper))
    opener = before_phrase(word_before(helper)) if word_before(helper).tag != "PRP" else helper
    asks = not opener or opener.upos in ("PUNCT", "CCONJ", "INTJ") or opener.tag[0] == "W"
    is_subject = word_before(helper).upos in ("NOUN", "PROPN") and not any(
        w.tag[0] == "W" for w in word.sentence.words[: helper.index]
    )
    return helper if helper.form in HELPERS - {"to"} and asks and not is_subject else NOBODY
