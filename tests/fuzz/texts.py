"""Bytes as text that is rich in what tokenizers care about. Patterns give a fuzzer no coverage."""

PIECES = [
    *"\u2019\u2018\u201c\u201d\u00b4\u00bb\u2026\u2010\u2022\u00e9\u0130\u00df\ufb01\u00b2\u4e2d",
    *"\u00a0\u0085\u2028\u3000\u200b\u200d\u200f\ufeff\u00ad\u0301\ufe0f\u20e3\ud800\u00a8",
    *"\U0001f1ec\U0001f468\U0001f3fb\U000e0067",
    *"اأإةىهيوبلك\u0640\u064e\u064b\u061f\u060c\u0663\ufefb\ufdfa\ufe70",
    *("n't", "'s", "cannot", "Mr.", "etc.", "e.g.", "U.S.", "http://", "www.", ".com", "a@b.c"),
    *("3.5", "...", ". ", ", ", "\r\n", "\n\n", '" ', "well-known", "I ", "The ", "the ", "a "),
    *("has ", "have ", "been ", "went ", "go ", "going ", "to ", "not ", "only ", "of ", "in "),
    *("people ", "is ", "will ", "more ", "every ", "one ", "في ", "سوف ", "إلى ", "كتاب ", "ال"),
]
_ANY_CHARACTER, _REPEAT = 254, 255
_LONGEST_TEXT = 1500


def text_of(data):
    """ASCII stands for itself; other bytes give a piece, any character, or a repeat of the end."""
    text, stream = "", iter(data)
    for byte in stream:
        if byte < 128:
            text += chr(byte)
        elif byte == _ANY_CHARACTER:
            text += chr(next(stream, 0) * 256 + next(stream, 0))
        elif byte == _REPEAT:
            text += text[-1 - next(stream, 0) % 16 :] * next(stream, 0)
        else:
            text += PIECES[(byte - 128) % len(PIECES)]
    return text[:_LONGEST_TEXT]
