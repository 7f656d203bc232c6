"""A change of marks between two words, as far as the tokens alone show it."""

from bisect import bisect_left
from itertools import takewhile
from typing import Self

from rapidfuzz.distance import Prefix

from explaingec.rules.en.change import Change
from explaingec.rules.en.meanings import term
from explaingec.rules.en.quoting import Token
from explaingec.rules.en.sentence import Sentence, is_mark
from explaingec.rules.en.speech import quote_side, quotes_sentence
from explaingec.rules.en.tokens import TOKEN, WORD
from explaingec.rules.en.views.words import EnglishView
from explaingec.rules.en.words import words
from explaingec.rules.views import Term, fact, lazy

LONGEST_PHRASE = 7


def sentence_after(sentence: Sentence) -> Sentence | None:
    """The next sentence of the correction."""
    whole = sentence.whole
    return whole.sentence(sentence.number + 1) if sentence.number + 1 < len(whole.spans) else None


def token_at(change: Change, offset: int) -> Token:
    """The token at an offset in the change's new text, which may run into another sentence."""
    sentence, position = change.sentence, change.text_start + offset
    if position > sentence.end:
        sentence = sentence_after(sentence) or sentence
    elif position < sentence.start and sentence.number:
        sentence = sentence.whole.sentence(sentence.number - 1)
    return Token(sentence, bisect_left(sentence.starts, position))


class Gap(EnglishView):
    """The first place where marks are added, removed or changed, while the words stay."""

    name = "gap"
    parsed = False
    start: int
    end: int
    """The new marks are the tokens `start:end`."""
    marks: list[list[str]]

    @classmethod
    def suits(cls, old: str, new: str) -> bool:
        return not any(map(str.isalnum, old + new))

    @classmethod
    def of(cls, change: Change) -> Self | None:
        old, new = change.old_tokens, change.new_tokens
        if change.old or change.new or old == new or not change.is_placed:
            return None
        same = Prefix.similarity(old, new)
        view, tokens = cls(change), list(TOKEN.finditer(change.after_text))
        view.marks = [list(takewhile(is_mark, side[same:])) for side in (old, new)]
        while all(view.marks) and view.marks[0][-1] == view.marks[1][-1]:
            view.marks = [side[:-1] for side in view.marks]
        offset = tokens[same].start() if view.marks[1] else tokens[same - 1].end() if same else 0
        view.sentence, view.start = token_at(change, offset)
        view.end = view.start + len(view.marks[1])
        return view

    def form(self, index: int) -> str:
        """A token of the sentence, or nothing past its ends."""
        return self.sentence.forms[index] if 0 <= index < len(self.sentence.forms) else ""

    def stretch(self, start: int, end: int) -> list[Token]:
        """Some tokens of the sentence."""
        return [Token(self.sentence, at) for at in range(start, end)]

    @fact
    def was(self) -> str:
        """The learner's marks at the place."""
        return "".join(self.marks[0])

    @fact
    def old_mark(self) -> Term | None:
        """The name of the learner's mark."""
        return term("writing", "marks", self.was)

    @fact
    def new_mark(self) -> Term | None:
        """The name of the correction's mark."""
        return term("writing", "marks", "".join(self.marks[1]))

    @fact
    def last_word(self) -> str:
        """The whole word before the place, as written."""
        if is_mark(self.form(self.start - 1)):
            return ""
        end = self.sentence.span(self.start - 1)[1]
        return str(WORD.findall(self.sentence.text, max(0, end - 60), end)[-1])

    @fact
    def behind(self) -> set[str]:
        """The token before the place, and each phrase that it ends."""
        forms = self.sentence.forms[max(0, self.start - LONGEST_PHRASE) : self.start]
        return {" ".join(forms[i:]) for i in range(len(forms))} or {""}

    @fact
    def ahead(self) -> set[str]:
        """The token after the place in its sentence, and each phrase that it starts."""
        forms = self.sentence.forms[self.end : self.end + LONGEST_PHRASE]
        return {" ".join(forms[: i + 1]) for i in range(len(forms))} or {""}

    @fact
    def next_words(self) -> list[Token]:
        """The word after the place, or the listed phrase that it starts."""
        size = max([len(p.split()) for p in self.ahead & words("leading-phrases")], default=1)
        return [] if is_mark(self.form(self.end)) else self.stretch(self.end, self.end + size)

    @fact
    def is_before_number(self) -> bool:
        """Whether a figure follows the place."""
        return self.form(self.end)[:1].isdigit()

    @fact
    def ends_line(self) -> bool:
        """Whether nothing follows the place on its line."""
        end = self.sentence.span(min(self.end, len(self.sentence.tokens)) - 1)[1]
        rest = self.sentence.text[end : end + 40].lstrip(' \t"\u201d)')
        return self.end > 0 and rest[:1] in "\r\n"

    @lazy
    def part_start(self) -> int:
        """Where the words start that have no mark between them and the place."""
        stops = (i for i in range(self.start, 0, -1) if self.form(i - 1) in words("parting-marks"))
        return next(stops, 0)

    @lazy
    def part_end(self) -> int:
        """Where the words after the place come to a mark."""
        places = range(self.end, len(self.sentence.forms))
        stops = (i for i in places if self.form(i) in words("parting-marks"))
        return next(stops, len(self.sentence.forms))

    @fact
    def part_before(self) -> list[Token]:
        """The words from the last mark to the place."""
        return self.stretch(self.part_start, self.start)

    @fact
    def part_after(self) -> list[Token]:
        """The words from the place to the next mark."""
        return self.stretch(self.end, self.part_end)

    @fact
    def first_word(self) -> str:
        """The first of those words."""
        return self.form(self.part_start)

    @fact
    def sentence_opener(self) -> str:
        """The first word of the sentence, past any "and" or "but"."""
        return next((f for f in self.sentence.forms if f not in words("before-orders")), "")

    @fact
    def opener(self) -> str:
        """The first of the words before the place, if there are at most five."""
        return self.first_word if self.start - self.part_start <= 5 else ""

    @fact
    def is_aside(self) -> bool:
        """Whether the word or phrase after the place has a mark after it too."""
        return self.part_after == self.next_words

    @fact
    def forms(self) -> set[str]:
        """The tokens of the sentence."""
        return set(self.sentence.forms)

    @fact
    def last_mark(self) -> str:
        """The mark before those words; empty at the start of the sentence."""
        return self.form(self.part_start - 1)

    @fact
    def next_mark(self) -> str:
        """The next mark after the place."""
        return self.form(self.part_end)

    @fact
    def linker(self) -> list[Token]:
        """The linking word or comment that ends at the place."""
        size = max([len(p.split()) for p in self.behind & words("comma-linkers")], default=0)
        linker = self.stretch(self.start - size, self.start)
        longer = " ".join([*(token.form for token in linker), self.form(self.end)])
        return [] if longer in words("false-linkers") else linker

    @fact
    def before_linker(self) -> str:
        """The token before that linking word, unless a capital shows that it opens a sentence."""
        at = self.start - len(self.linker)
        is_after_heading = self.linker and self.form(at - 1).isalnum() and self.form(at) != "i"
        return "" if is_after_heading and self.sentence.tokens[at].istitle() else self.form(at - 1)

    @fact
    def is_linker_inserted(self) -> bool:
        """Whether that linking word stands after a conjunction and a comma: "but, of course"."""
        at = self.start - len(self.linker)
        is_joined = self.form(at - 2) in ("and", "but", "or", "that", "because")
        return bool(self.linker) and self.form(at - 1) == "," and is_joined

    @fact
    def completes_quotes(self) -> bool:
        """Whether the sentence has one pair of quotation marks, and the learner wrote the other."""
        marks = [at for at, form in enumerate(self.sentence.forms) if form == '"']
        new = [at for at in marks if self.change.offsets.is_corrected(*self.sentence.span(at))]
        return (len(marks), len(new)) == (2, 1)

    @fact
    def is_second_of_new_pair(self) -> bool:
        """Whether the correction added the comma before this one too."""
        return self._is_new_comma(self.part_start - 1)

    @fact
    def is_first_of_new_pair(self) -> bool:
        """Whether the correction added the comma after this one too."""
        return self._is_new_comma(self.part_end)

    def _is_new_comma(self, at: int) -> bool:
        return self.form(at) == "," and self.change.offsets.is_corrected(*self.sentence.span(at))

    @fact
    def is_reworded(self) -> bool:
        """Whether another edit changed the word after the place, in more than its capital."""
        return any(c.start == self.end and (c.old or c.new) for c in self.change.others)

    @fact
    def name_after(self) -> list[Token]:
        """The words up to the next mark, if they are a name or a way to address someone."""
        said = self.sentence.tokens[self.end : self.part_end]
        is_name = len(said) < 4 and all(word.istitle() and word != "I" for word in said)
        return self.part_after if is_name or " ".join(said) in words("ways-to-address") else []

    @fact
    def has_tag(self) -> bool:
        """Whether a question tag follows."""
        verb, *rest = [token.form for token in self.part_after if token.form != "not"] or [""]
        is_tag = verb in words("question-verbs") and " ".join(rest) in words("subject-words")
        return is_tag and self.next_mark == "?"

    @fact
    def question_start(self) -> list[Token]:
        """The words that show the sentence, or its last part, to be a direct question."""
        joins = (at for at in range(self.part_start, self.start) if self.form(at) == "but")
        for edge in sorted({0, self.part_start, *joins}):
            start = edge + (self.form(edge) in words("before-orders"))
            asks = self.form(start) in words("question-words")
            for at in range(start + asks, start + 1 + 3 * asks):
                verb, subject = self.form(at), self.form(at + 1 + (self.form(at + 1) == "not"))
                if verb in words("subject-words"):
                    break
                subjects = words("doers" if verb in words("order-verbs") else "subject-starts")
                if verb in words("question-verbs") and (at == start + 1 or subject in subjects):
                    return self.stretch(start, at + 2 - asks)
        return []

    @fact
    def is_speech(self) -> bool:
        """Whether a new quotation mark opens or closes words that read as a sentence."""
        marks = [at for at in range(self.start, self.end) if self.form(at) == '"']
        return any(quotes_sentence(self.sentence.text, self.sentence.starts[at]) for at in marks)

    @fact
    def speech_verb(self) -> list[Token]:
        """A verb of speaking that stands beside the quotation which starts or ends here."""
        for at in range(self.start - 1, self.end + 1):
            if self.form(at) == '"' or (self.form(at) == "'" and at < self.start):
                side = quote_side(self.sentence.text, self.sentence.starts[at])
                opens = side == "\u201c" and self.form(at) == '"'
                near = range(self.start - 4, self.start) if opens else range(self.end, self.end + 5)
                verbs = [i for i in near if self.form(i) in words("speech-verbs")]
                return [Token(self.sentence, i) for i in verbs[:1]]
        return []
