"""Punctuation, and what the words on each side of it are to each other."""

from __future__ import annotations

from explaingec.rules.ar import words
from explaingec.rules.ar.agreement import called_for
from explaingec.rules.ar.context import Word
from explaingec.rules.ar.noun_phrases import topic
from explaingec.rules.ar.sentences import has_own_predicate, opens_clause
from explaingec.rules.ar.views.words import ArabicView, term
from explaingec.rules.ar.words import listed
from explaingec.rules.views import Term, fact

_PAIRS = {'"': '"', "«": "»", "»": "«", "“": "”", "”": "“", "(": ")", ")": "(", "-": "-", "–": "–"}
_WIDEST_PAIR = 120
_LONGEST_OPENING = 5


class Marks(ArabicView, tags="PM PT PC"):
    """A mark that is added, taken out or replaced."""

    name = "marks"

    @property
    def is_certain(self) -> bool:
        return self.fault != "mark-extra" or self.bond == "particle"

    @fact
    def before(self) -> Word | None:
        """The token before the mark."""
        return self._sides()[0]

    @fact
    def after(self) -> Word | None:
        """The token after it."""
        return self._sides()[1]

    def _sides(self) -> tuple[Word | None, Word | None]:
        """Words that change in the same edit stand on one side of the mark."""
        change = self.change
        own = [word for word in change.words if not word.is_mark]
        side = change.new if self.now else change.old
        is_first = side.startswith((self.now or self.was)[:1])
        before = change.around.before if is_first else [*own[::-1], *change.around.before]
        after = [*own, *change.around.after] if is_first else change.around.after
        return before[0] if before else None, after[0] if after else None

    @fact
    def previous(self) -> str:
        """The bare letters of the token before, without و or ف."""
        return self.before.base if self.before else ""

    @fact
    def previous_word(self) -> str:
        """The word before the mark, as written; empty after another mark."""
        return self.before.text if self.before and not self.before.is_mark else ""

    @fact
    def next_word(self) -> str:
        """The token after the mark, as written."""
        return self.after.text if self.after else ""

    @fact
    def next_is_word(self) -> bool:
        """Whether a word follows, and not another mark."""
        return bool(self.after and not self.after.is_mark)

    @fact
    def is_last(self) -> bool:
        """Whether no word follows in the paragraph."""
        return self.after is None and self.before is not None and not self.before.is_mark

    @fact
    def question_word(self) -> Word | None:
        """The interrogative that opens the sentence, or its last clause."""
        around = self.change.around
        openers = [*around.clause[-1:], *around.before[-1:][: around.is_whole]]
        asking = listed("interrogatives")
        for word in openers:
            at = around.before.index(word)
            second = around.before[at - 1].letters if at else ""
            for name in (word.letters, word.letters[1:] if word.letters[:1] in ("و", "ف") else ""):
                if name in asking or f"{name} {second}" in asking:
                    return word
        return None

    @fact
    def link(self) -> str:
        """The linking word or letter that follows the mark."""
        after = self.after
        if after is None:
            return ""
        if after.is_one_of(listed("clause-links")) and after.letters[:1] not in ("و", "ف"):
            return after.letters
        return after.letters[:1] if after.is_linked else ""

    @fact
    def starts_clause(self) -> bool:
        """Whether a verb, إن or another opener follows."""
        return bool(self.after and opens_clause(self.after))

    @fact
    def starts_sentence(self) -> bool:
        """Whether a sentence follows whose first word cannot belong to the one before."""
        after, noun = self.after, self.before.nominal if self.before else None
        if after is None or self.starts_clause:
            return self.starts_clause
        is_first_term = noun and not noun.is_definite and after.is_bare_noun
        is_adverbial = after.pos == "prep" or after.base in words.GENITIVE_HEADS
        return not (is_first_term or is_adverbial) and has_own_predicate(self._rest)

    @fact
    def may_stand_alone(self) -> bool:
        """Whether what follows is linked or has its own predicate, and so is no item of a list."""
        is_phrase = self.after and self.after.pos == "prep" and self.was
        return bool(self.link or is_phrase or has_own_predicate(self._rest))

    @property
    def _rest(self) -> list[Word]:
        after = self.change.around.after
        return [self.after, *after] if self.after and self.after not in after else after

    @fact
    def closes_opening(self) -> bool:
        """Whether only a call, an adverb or a phrase with a preposition comes before."""
        clause = self.change.around.clause
        if (
            not clause
            or len(clause) > _LONGEST_OPENING
            or any(word.verb or word.is_inna for word in clause)
        ):
            return False
        first = clause[-1]
        is_phrase = first.pos == "prep" or bool(first.nominal and first.nominal.particle)
        is_phrase = is_phrase or first.base in listed("place-heads")
        is_listed = first.is_one_of(listed("openings") | words.ADVERBS)
        return (is_listed and len(clause) < 4) or (is_phrase and len(clause) > 1)

    @fact
    def bond(self) -> str:
        """What ties the words on each side: "particle", "adjective", "verb", "subject", ..."""
        before, after = self.before, self.after
        if not (before and after) or before.is_mark or after.is_mark:
            return ""
        if before.base in words.PREPOSITIONS | listed("binders"):
            return "particle"
        if after.is_linked:
            return ""
        if after.base in listed("quantities"):
            return ""
        noun, next_noun = before.nominal, after.nominal if after.is_bare_noun else None
        agrees = (
            noun
            and next_noun
            and (noun.is_definite, noun.gender) == (next_noun.is_definite, next_noun.gender)
        )
        if agrees and after.is_adjective and not before.is_adjective:
            return "adjective"
        if noun and noun.is_definite and after.readings and after.readings[0].family == "relative":
            return "relative"
        if before.verb and (next_noun or after.pos == "prep" or after.base == "أن"):
            return "verb"
        has_predicate = (
            after.verb or after.base in ("هو", "هي") or (next_noun and not next_noun.is_definite)
        )
        subject = next(topic(self.change.around.before), None) if has_predicate else None
        wanted = called_for(subject) if subject else None
        if after.verb and wanted and wanted[0] not in ("", after.verb.gender):
            return ""
        if subject and not any(word.verb for word in self.change.around.clause):
            return "subject"
        return ""

    @fact
    def tie(self) -> Term | None:
        """The two things that the mark parted."""
        return term("bonds", self.bond)

    @fact
    def speaker(self) -> Word | None:
        """A verb of saying shortly before."""
        clause = self.change.around.clause[:8]
        return next(
            (w for w in clause if any(a.family in listed("saying") for a in w.readings)), None
        )

    @fact
    def has_partner(self) -> bool:
        """Whether the mark that pairs with it stands nearby."""
        change, partner = self.change, _PAIRS.get(self.now)
        before = change.correction[max(0, change.start - _WIDEST_PAIR) : change.start]
        after = change.correction[change.end : change.end + _WIDEST_PAIR]
        if self.now in "-–":
            before, after = before[-50:].rpartition(".")[2], after[:50].partition(".")[0]
        return bool(partner and (partner in before or partner in after))

    @fact
    def was_unpaired(self) -> bool:
        """Whether the learner wrote one mark of the pair nearby without the other."""
        edit, source = self.change.edit, self.change.offsets.pair.source
        near = source[max(0, edit.start - _WIDEST_PAIR) : edit.end + _WIDEST_PAIR]
        return sum(map(near.count, {self.now, _PAIRS.get(self.now, self.now)})) % 2 == 1
