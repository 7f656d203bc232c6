"""From an edit to its explanation: tags, the governing word, and the message."""

from explaingec.results import Explanation, Pair
from explaingec.rules.ar import agreement, messages
from explaingec.rules.ar.context import Context, Governor, Site, Word, context_of, site_of
from explaingec.rules.ar.findings import Finding
from explaingec.rules.ar.government import case_governor
from explaingec.rules.ar.lexicon import Lexicon
from explaingec.rules.ar.moves import as_moved
from explaingec.rules.ar.script import TOKEN, letters
from explaingec.rules.ar.tagger import Tagger
from explaingec.rules.ar.words import read_data
from explaingec.rules.offsets import Offsets

_GOVERNED = frozenset(["XC", "XF", "XG", "XN"])
_MOST_REASONS_A_TAG = 2
_MOST_CHARACTERS = 200
# Laplace's rule keeps a small sample without a miss from promising certainty.
_CONFIDENCE = {
    route: round((right + 1) / (judged + 2), 2)
    for route, (right, judged) in read_data("confidence").items()
}


class Teacher:
    """Explains Arabic edits in one language."""

    def __init__(self, lexicon: Lexicon, language: str) -> None:
        self._lexicon, self._language = lexicon, language
        self._tagger = Tagger(lexicon)

    def explain(self, pair: Pair) -> list[Explanation]:
        """One explanation for each edit."""
        offsets = Offsets(pair)
        return [self._explain(offsets, number) for number in range(len(pair.edits))]

    def _explain(self, offsets: Offsets, number: int) -> Explanation:
        edit, correction = offsets.pair.edits[number], offsets.pair.correction
        site = site_of(edit.original, correction, *offsets.in_correction(number))
        path = self._tagger.tag(site.old, site.new)
        reasons: dict[str, list[str]] = {}
        governors = set()
        for found in path.findings:
            is_whole = path.route == "whole-word" and found.tag in ("XM", "XT")
            finding = as_moved(found, offsets.pair, number, self._lexicon) if is_whole else found
            reason, name = finding.reason, ""
            if governor := self._governor(finding, site, correction):
                reason, name = governor.reason, governor.word.text
                governors.add((governor.word.start, governor.word.end))
            sentence = messages.sentence(reason, self._language, finding.old, finding.new, name)
            reasons.setdefault(finding.tag, []).append(sentence)
        tags = sorted(reasons)
        sentences = (s for said in reasons.values() for s in said[:_MOST_REASONS_A_TAG])
        return Explanation(
            edit,
            tags,
            offsets.in_source(sorted(governors), number) if governors else (),
            "+".join(tags),
            messages.message(site.old, site.new, sentences, self._language),
            _CONFIDENCE[path.route],
        )

    def _governor(self, finding: Finding, site: Site, correction: str) -> Governor | None:
        if finding.tag not in _GOVERNED or not finding.readings:
            return None
        spelling = finding.readings[1].spelling
        for match in TOKEN.finditer(site.new[:_MOST_CHARACTERS]):
            if letters(match[0]) == spelling:
                word = Word(match[0], site.start + match.start(), self._lexicon)
                around = context_of(correction, word.start, word.end, self._lexicon)
                return _governor_of(finding, word, around)
        return None


def _governor_of(finding: Finding, word: Word, around: Context) -> Governor | None:
    assert finding.readings is not None
    old, new = finding.readings
    if finding.tag == "XC":
        return case_governor(finding.reason, new, word, around)
    if finding.tag == "XF":
        return agreement.definiteness_governor(new, word, around)
    if finding.reason.startswith("pronoun"):
        return agreement.pronoun_governor(old, new, finding.tag, around)
    return agreement.agreement_governor(old, new, finding.tag, around)
