"""Train the classifier and the judges on open data alone.

python -m backends.heuristic.train SHARED --output FOLDER [--network FOLDER]

The judge is fitted on the essays, each ranked by a classifier that has not seen it. With --network,
that folder's own judge is fitted again too.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import attrs
import numpy as np

from backends.corpus.errors import mistakes_in, open_sentences, with_errors
from backends.corpus.marked import is_kept_from_network, marked_essays, rule_examples
from backends.corpus.taught import Taught, taught
from backends.heuristic.calibration import Fold, fit_judge
from backends.logistic import classifier, matrix_of, packed
from backends.reliability import calibration_error
from explaingec.backends.blend import Blend
from explaingec.backends.heuristic.features import change_features, holding
from explaingec.backends.heuristic.model import LogisticModel
from explaingec.backends.judge import Judge
from explaingec.backends.neural import SETTINGS
from explaingec.backends.onnx import OnnxBackend
from explaingec.models.folder import MANIFEST, ModelFolder, write_model
from explaingec.syntax.bundled import BundledParser

FOLDS = 3
LEAST_COUNT = 4
STRENGTH = 0.6
SCRIPT_WEIGHT = 0.3
ALONE = Judge({}, threshold=0.6)
WITH_NETWORK = Judge({}, threshold=0.35, least_doubt=0.95)

Featured = tuple[Taught, list[str], float]


def featured(rows: Sequence[Taught], weight: float) -> list[Featured]:
    kept = (row for row in rows if row.case.changes_words and row.lesson)
    return [(row, change_features(row.case.change, holding(row.case)), weight) for row in kept]


def write_classifier(folder: Path, examples: Sequence[Featured], judge: Judge, **about) -> None:
    rows, features, weights = zip(*examples, strict=True)
    names, seen = matrix_of(features, LEAST_COUNT)
    answers = {"lessons": [row.lesson for row in rows], "types": [row.type for row in rows]}
    labels = {name: sorted(set(given)) for name, given in answers.items()}
    columns = [classifier(seen, answers[n], labels[n], STRENGTH, np.array(weights)) for n in labels]
    files = {
        "changes.npz": packed(names, np.hstack(columns)),
        SETTINGS: json.dumps({**labels, "judge": attrs.asdict(judge)}, indent=0).encode(),
    }
    write_model(folder, "heuristic", files, conventions=["learner"], **about)


def judge_of(name: str, folds: Sequence[Fold], bars: Judge) -> Judge:
    judge, said = fit_judge(folds, bars)
    signs, right = zip(*(o[:2] for o in said if "wrong" not in o.signs), strict=True)
    error = calibration_error(list(map(judge.probability, signs)), right)
    print(f"{name}: {np.mean(right):.1%} of {len(right)} right, calibration error {error:.3f}")
    return judge


def refit_network(path: Path, folds: Sequence[Fold]) -> None:
    """The network is heard only on the essays that it never saw."""
    predict = OnnxBackend(model=path).network
    mixed = []
    for logistic, rows in folds:
        unseen = [row for row in rows if is_kept_from_network(row.essay)]
        seen = [row for row in rows if not is_kept_from_network(row.essay)]
        mixed += [(Blend(predict, logistic, WITH_NETWORK), unseen), (logistic, seen)]
    judge = judge_of("with the network", mixed, WITH_NETWORK)
    folder, manifest = ModelFolder(path, "onnx"), json.loads((path / MANIFEST).read_bytes())
    files = {name: folder.read(name) for name in manifest.pop("files")}
    settings = {**json.loads(files[SETTINGS]), "judge": attrs.asdict(judge)}
    del manifest["format"]
    write_model(path, files=files | {SETTINGS: json.dumps(settings, indent=0).encode()}, **manifest)


def main(argv: Sequence[str] | None = None) -> None:
    cli = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    cli.add_argument("shared", type=Path, help="a folder with en/open")
    cli.add_argument("--output", type=Path, required=True)
    cli.add_argument("--network", type=Path, help="a folder that backends.network.train wrote")
    cli.add_argument("--essays", type=Path, help="a folder of marked essays, in place of ours")
    cli.add_argument("--parser", type=Path, help="the folder of a parser that you trained")
    cli.add_argument("--pairs", type=int, default=4000, help="errors to put into open text")
    args = cli.parse_args(argv)
    parser = BundledParser(args.parser) if args.parser else BundledParser()
    essays = marked_essays(args.essays)
    rows = taught(essays, parser, by_script=False)
    texts = open_sentences(args.shared, 0)[: args.pairs]
    # The script copies only the rules' examples here, so that no fold learns from another's essays.
    made = list(with_errors(texts, mistakes_in([], parser), args.pairs, 0, parser))
    scripted = featured(taught(made, parser, by_script=True), SCRIPT_WEIGHT)
    scripted += featured(taught(rule_examples(), parser, by_script=False), 1.0)
    written = featured(rows, 1.0)
    with TemporaryDirectory() as drafts:
        folds = []
        for fold in range(FOLDS):
            others = [example for example in written if example[0].essay.fold(FOLDS) != fold]
            write_classifier(path := Path(drafts, str(fold)), others + scripted, ALONE)
            own = [row for row in rows if row.essay.fold(FOLDS) == fold]
            folds.append((LogisticModel(ModelFolder(path, "heuristic")), own))
        judge = judge_of("out of fold", folds, ALONE)
        if args.network:
            refit_network(args.network, folds)
    trained_on = {"essays": len(essays), "examples and pairs by script": len(scripted)}
    write_classifier(args.output, written + scripted, judge, trained_on=trained_on)


if __name__ == "__main__":
    main()
