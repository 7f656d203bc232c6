"""ERRANT's style beside ERRANT's own output: edits, types, scores and CPU time.

    python -m benchmarks.errant_style SHARED ERRANT_BIN_FOLDER CACHE_FOLDER [--development]

ERRANT's output is kept in the last folder. The style was developed on the parts that
--development takes, and the other parts were never read.
"""

import argparse
import json
import sys
from collections import Counter
from pathlib import Path

from rapidfuzz.distance import LCSseq

from benchmarks.processes import compile_package, run
from explaingec.errant import tokenise
from explaingec.formats.m2 import block, read_m2
from explaingec.formats.text import marked_lines
from explaingec.formats.tokenised import applied
from explaingec.scoring import score

OURS = [sys.executable, "-m", "explaingec"]
SYSTEMS = ["CTC-Copy", "GECToR-2024", "T5-11B", "Chat-LLaMa-2-7B-FT"]
FLAGS = ["-lev", "-merge all-split", "-merge all-merge", "-merge all-equal"]


def sentences(path):
    return list(read_m2(marked_lines(path), path, "utf-8"))


def lines(path):
    return path.read_text("utf-8").splitlines()


class Peer:
    """Runs both tools on files in one folder, and ERRANT only once for each."""

    def __init__(self, errant, folder):
        self.errant, self.folder = errant, folder
        folder.mkdir(parents=True, exist_ok=True)

    def saved(self, name, texts):
        (self.folder / name).write_text("".join(f"{text}\n" for text in texts), "utf-8")
        return self.folder / name

    def saved_m2(self, name, blocks):
        return self.saved(name, (block(s.text, s.annotators.items())[:-1] for s in blocks))

    def theirs(self, name, command, *arguments):
        path = self.folder / f"{name}.errant.m2"
        if not path.exists():
            run(self.errant / command, *arguments, "-out", path)
        return path

    def agreement(self, name, command, *arguments):
        run(*OURS, "convert", *arguments, "-out", self.folder / "ours.m2")
        files = self.folder / "ours.m2", self.theirs(name, command, *arguments)
        ours, theirs = (
            {
                (number, who, *edit[:3]): edit.type
                for number, sentence in enumerate(sentences(path))
                for who, edits in sentence.annotators.items()
                for edit in edits
            }
            for path in files
        )
        same = [ours[edit] == theirs[edit] for edit in ours.keys() & theirs.keys()]
        f1 = 2 * len(same) / (len(ours) + len(theirs))
        print(f"{name}: {len(theirs):,} edits, F1 {f1:.1%}, same type {sum(same) / len(same):.1%}")


def write_and_improve(peer, shared, is_development):
    blocks = sentences(shared / "en/wi/B.train.m2")
    blocks = blocks[:1500] if is_development else blocks[-3000:]
    gold = peer.saved_m2("wi.m2", blocks)
    for name, part, flag_sets in (("wi", blocks, [""]), ("wi-1000", blocks[:1000], FLAGS)):
        source = peer.saved(f"{name}.src", (s.text for s in part))
        texts = peer.saved(f"{name}.cor", (applied(s.tokens, s.annotators[0]) for s in part))
        for flags in flag_sets:
            arguments = "-orig", source, "-cor", texts, *flags.split()
            peer.agreement(f"{name} {flags}".strip(), "errant_parallel", *arguments)
    for flag in ("-gold", "-auto"):
        peer.agreement(f"wi {flag}", "errant_m2", flag, gold)


def tokens(peer, shared, is_development):
    essays = [json.loads(line) for line in lines(shared / "en/wi/A.train.jsonl")]
    essays = essays[:300] if is_development else essays[-300:]
    texts = [" ".join(essay["text"].split()) for essay in essays]
    raw = peer.saved("raw.txt", texts)
    theirs = sentences(peer.theirs("raw", "errant_parallel", "-orig", raw, "-cor", raw, "-tok"))
    counts = Counter()
    for text, sentence in zip(texts, theirs, strict=True):
        ours = tokenise(text).split()
        counts.update(same=2 * LCSseq.similarity(ours, sentence.tokens))
        counts.update(all=len(ours) + len(sentence.tokens))
    print(f"-tok: {counts['all'] // 2:,} tokens, F1 {counts['same'] / counts['all']:.2%}")


def conll(peer, shared, name, part):
    folder = shared / "en/conll14"
    source = peer.saved(f"{name}.src", lines(folder / "source.txt")[part])
    marked = peer.saved_m2(f"{name}.m2", sentences(folder / "gold.m2")[part])
    realigned = peer.theirs(f"{name} gold", "errant_m2", "-auto", marked)
    for system in SYSTEMS:
        texts = peer.saved(f"{name}.{system}", lines(folder / f"{system}.txt")[part])
        arguments = f"{name} {system}", "errant_parallel", "-orig", source, "-cor", texts
        peer.agreement(*arguments)
        for kind, gold in (("gold as marked", marked), ("gold by errant_m2 -auto", realigned)):
            ours = score(texts, gold, metric="span", style="errant").f
            theirs = score(peer.theirs(*arguments), gold).f
            print(f"  {kind}: F0.5 {100 * ours:.2f}, by ERRANT's edits {100 * theirs:.2f}")


def speed(peer, shared):
    compile_package()
    folder = shared / "en/conll14"
    arguments = "-orig", folder / "source.txt", "-cor", folder / "T5-11B.txt"
    arguments += "-out", peer.folder / "timed.m2"
    ours = run(*OURS, "convert", *arguments).seconds
    theirs = run(peer.errant / "errant_parallel", *arguments).seconds
    print(f"CPU time: {ours:.2f} s, errant_parallel {theirs:.2f} s: {theirs / ours:.1f} times")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("shared", "errant", "cache"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--development", action="store_true")
    given = parser.parse_args()
    shared, is_development = given.shared, given.development
    peer = Peer(given.errant, given.cache / ("development" if is_development else "unread"))
    write_and_improve(peer, shared, is_development)
    tokens(peer, shared, is_development)
    conll(peer, shared, "conll", slice(656) if is_development else slice(656, None))
    if not is_development:
        files = "-orig", shared / "en/jfleg/dev.src", "-cor", shared / "en/jfleg/dev.ref0"
        peer.agreement("jfleg", "errant_parallel", *files)
        speed(peer, shared)


if __name__ == "__main__":
    main()
