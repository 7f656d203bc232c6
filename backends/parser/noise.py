"""Learners' errors and Markdown, put into a parsed sentence so that its tree stays true."""

import random
from collections import Counter, defaultdict
from collections.abc import Callable
from string import ascii_lowercase

from backends.corpora import Token

Sentence = list[Token]
ARTICLES = {"a": "Ind", "an": "Ind", "the": "Def"}
# A word in the wrong form is tagged as what it is, and keeps the place of what it should be.
FEATURES = {
    "NN": "Number=Sing",
    "NNS": "Number=Plur",
    "VB": "VerbForm=Inf",
    "VBG": "Tense=Pres|VerbForm=Part",
    "VBP": "Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin",
    "VBZ": "Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin",
}
NUMBER = {"NN": ["NNS"], "NNS": ["NN"]}
AGREEMENT = {"VBZ": ["VBP"], "VBP": ["VBZ"]}
AFTER_AUXILIARY = {"VB": ["VBZ", "VBG"], "VBG": ["VB"], "VBN": ["VB"]}
EMPHASES = (["*"], ["*", "*"], ["**"], ["_"], ["`"])
LINE_MARKS = (["-"], ["*"], ["#"], ["#", "#"], ["##"], [">"])


class Noise:
    """Inflects words as the treebank does."""

    def __init__(self, treebank: list[Sentence], seed: int = 0) -> None:
        self._random = random.Random(seed)
        seen = defaultdict(Counter)
        for sentence in treebank:
            for token in sentence:
                if token.form.isalpha() and token.lemma != "_" and "Typo" not in token.features:
                    seen[token.lemma, token.tag][token.form.lower()] += 1
        self._forms = {key: forms.most_common(1)[0][0] for key, forms in seen.items()}
        self._lemmas = {
            (form, tag): lemma for (lemma, tag), forms in seen.items() for form in forms
        }
        self._weights = {
            self._drop_article: 3,
            self._swap_article: 1,
            self._add_article: 1,
            self._drop_commas: 4,
            self._add_comma: 3,
            self._drop_stop: 1,
            self._drop_to: 0.5,
            self._agreement: 3,
            self._number: 2,
            self._verb_form: 1,
            self._lower_case: 1.5,
            self._typo: 2,
            self._emphasis: 0.7,
            self._line_mark: 0.5,
        }

    def __call__(self, sentence: Sentence) -> Sentence:
        """The sentence with one fault, or as it is if the fault drawn has no place in it."""
        (fault,) = self._random.choices(list(self._weights), list(self._weights.values()))
        return fault(sentence)

    def _some(self, sentence: Sentence, fits: Callable[[Token], bool]) -> list[int]:
        """The place of one word that fits, or of none."""
        places = [i for i, token in enumerate(sentence) if fits(token)]
        return self._random.sample(places, min(1, len(places)))

    def _change(
        self, sentence: Sentence, fits: Callable[[Token], bool], change: Callable[[Token], Token]
    ) -> Sentence:
        places = self._some(sentence, fits)
        return [change(token) if i in places else token for i, token in enumerate(sentence)]

    def _article(self, head: int) -> Token:
        form = self._random.choice(list(ARTICLES))
        features = f"Definite={ARTICLES[form]}|PronType=Art"
        return Token(form, form, "DET", "DT", features, head, "det")

    def _drop_article(self, sentence: Sentence) -> Sentence:
        return without(sentence, self._some(sentence, _is_article))

    def _swap_article(self, sentence: Sentence) -> Sentence:
        return self._change(sentence, _is_article, lambda token: self._article(token.head))

    def _add_article(self, sentence: Sentence) -> Sentence:
        for place in self._some(sentence, lambda t: t.upos == "NOUN" and t.relation != "compound"):
            before = {t.relation for t in sentence[:place] if t.head == place + 1}
            if place and before <= {"case"}:
                return inserted(sentence, place, [self._article(place + 1)])
        return sentence

    def _drop_commas(self, sentence: Sentence) -> Sentence:
        commas = [i for i, token in enumerate(sentence) if token.form == ","]
        return without(sentence, [i for i in commas if self._random.random() < 0.7])

    def _add_comma(self, sentence: Sentence) -> Sentence:
        # Learners put most of their stray commas before a clause or a verb.
        likely = ("SCONJ", "CCONJ", "AUX", "VERB", "PRON")
        for place in self._some(
            sentence, lambda t: t.upos in likely or self._random.random() < 0.2
        ):
            if place and "PUNCT" not in (sentence[place - 1].upos, sentence[place].upos):
                head = _phrase_from(sentence, place) + 1
                return inserted(
                    sentence, place, [Token(",", ",", "PUNCT", ",", "_", head, "punct")]
                )
        return sentence

    def _drop_stop(self, sentence: Sentence) -> Sentence:
        return without(sentence, [len(sentence) - 1] if sentence[-1].tag == "." else [])

    def _drop_to(self, sentence: Sentence) -> Sentence:
        return without(sentence, self._some(sentence, lambda token: token.tag == "TO"))

    def _inflect(self, token: Token, wrong: dict[str, list[str]]) -> Token:
        tag = self._random.choice(wrong[token.tag])
        lemma = self._lemmas.get((token.form.lower(), token.tag))
        form = self._forms.get((lemma, tag), lemma if tag in ("VB", "VBP") else None)
        if form in (None, token.form.lower()):
            return token
        form = form.capitalize() if token.form.istitle() else form
        return token._replace(form=form, lemma=lemma, tag=tag, features=FEATURES[tag])

    def _agreement(self, sentence: Sentence) -> Sentence:
        return self._change(
            sentence, lambda t: t.tag in AGREEMENT, lambda t: self._inflect(t, AGREEMENT)
        )

    def _number(self, sentence: Sentence) -> Sentence:
        return self._change(
            sentence,
            lambda t: t.tag in NUMBER and t.relation != "compound",
            lambda t: self._inflect(t, NUMBER),
        )

    def _verb_form(self, sentence: Sentence) -> Sentence:
        helped = [sentence[t.head - 1] for t in sentence if t.relation == "aux" or t.tag == "TO"]
        return self._change(
            sentence,
            lambda t: t.tag in AFTER_AUXILIARY and t in helped,
            lambda t: self._inflect(t, AFTER_AUXILIARY),
        )

    def _lower_case(self, sentence: Sentence) -> Sentence:
        return [
            token._replace(form=token.form.lower()) if self._random.random() < 0.7 else token
            for token in sentence
        ]

    def _typo(self, sentence: Sentence) -> Sentence:
        def misspelt(token: Token) -> Token:
            at = self._random.randrange(1, len(token.form) - 1)
            one, two = token.form[at : at + 2]
            slips = [two, two + one, one + one + two, self._random.choice(ascii_lowercase) + two]
            form = token.form[:at] + self._random.choice(slips) + token.form[at + 2 :]
            return token._replace(form=form)

        return self._change(sentence, lambda t: len(t.form) > 3 and t.form.isalpha(), misspelt)

    def _emphasis(self, sentence: Sentence) -> Sentence:
        forms = self._random.choice(EMPHASES)
        for first in self._some(sentence, lambda token: token.upos != "PUNCT"):
            head = max(first, _phrase_from(sentence, first))
            marks = _marks(forms, head + 1)
            return inserted(inserted(sentence, head + 1, marks), first, marks)
        return sentence

    def _line_mark(self, sentence: Sentence) -> Sentence:
        marks = _marks(self._random.choice(LINE_MARKS), _phrase_from(sentence, 0) + 1)
        return inserted(sentence, 0, marks)


def without(sentence: Sentence, places: list[int]) -> Sentence:
    """The sentence less the words at these places, but for any that is a head or the root."""
    heads = {token.head for token in sentence}
    gone = [i for i in places if i + 1 not in heads and sentence[i].head]
    return [
        token._replace(head=token.head - sum(i < token.head for i in gone))
        for place, token in enumerate(sentence)
        if place not in gone
    ]


def inserted(sentence: Sentence, place: int, tokens: list[Token]) -> Sentence:
    """The new tokens' heads are numbered as in the sentence without them."""
    return [
        token._replace(head=token.head + len(tokens)) if token.head > place else token
        for token in (*sentence[:place], *tokens, *sentence[place:])
    ]


def _is_article(token: Token) -> bool:
    return token.relation == "det" and token.form.lower() in ARTICLES


def _marks(forms: list[str], head: int) -> list[Token]:
    return [Token(form, form, "PUNCT", "NFP", "_", head, "punct") for form in forms]


def _phrase_from(sentence: Sentence, first: int) -> int:
    """The place of the head of the longest phrase that starts at `first`."""
    earlier = {token.head - 1 for token in sentence[:first]}
    top = first
    while (head := sentence[top].head - 1) > top and head not in earlier:
        top = head
    return top
