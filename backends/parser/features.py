"""The morphological features that the tagger predicts. The rest mark typos and style."""

from backends.corpora import Token

KEPT_FEATURES = {
    *("Case", "Definite", "Degree", "Gender", "Mood", "Number", "NumType", "Person"),
    *("Polarity", "Poss", "PronType", "Reflex", "Tense", "VerbForm", "Voice"),
}


def kept_features(token: Token) -> str:
    kept = [f for f in token.features.split("|") if f.partition("=")[0] in KEPT_FEATURES]
    return "|".join(kept) or "_"
