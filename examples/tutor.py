"""A small web tutor: paste a text and its correction, and see why each change was made.

python examples/tutor.py [--port 8000] [--lang en] [--message-lang en]

It tells English from Arabic by the letters, unless --lang is given.
It listens on this computer only. Python's http.server is not meant for the open internet.
"""

import argparse
import html
import re
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

from explaingec import Explainer, ExplainGECError, to_html

MOST_BYTES = 200_000
MOST_DISCARDED = 10_000_000
POLICY = "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'"
STYLE = """
:root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif; }
* { box-sizing: border-box; }
main { max-width: 64rem; margin: 0 auto; padding: 0 .5rem; }
[role="alert"] { padding: .5rem 1rem; border-inline-start: 4px solid #d33; }
form { display: grid; gap: 1rem; }
@media (min-width: 40rem) { form { grid-template-columns: 1fr 1fr; } }
label { display: block; margin-bottom: .3rem; font-weight: 600; }
textarea { width: 100%; padding: .6rem; border: 1px solid #7d8898; border-radius: .4rem;
           font: inherit; resize: vertical; }
button { grid-column: 1 / -1; justify-self: start; margin-bottom: 1rem; padding: .6rem 1.6rem;
         border: 0; border-radius: .4rem; color: #fff; background: #2459a8; font: inherit; }
"""


def field(name, label, text):
    # A browser drops the first line break of a textarea, so this one protects the text's own.
    return (
        f'<div><label for="{name}">{label}</label>'
        f'<textarea id="{name}" name="{name}" rows="7" dir="auto" spellcheck="false" required>'
        f"\n{html.escape(text)}</textarea></div>"
    )


def page(source="", correction="", answer=""):
    return (
        '<!DOCTYPE html><html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Writing tutor</title><style>{STYLE}</style>"
        '</head><body><main><h1>Why was it corrected?</h1><form method="post">'
        f"{field('source', 'Your text', source)}{field('correction', 'Corrected text', correction)}"
        f"<button>Explain</button></form>{answer}</main></body></html>"
    )


def problem(message):
    return f'<p role="alert">{html.escape(message)}</p>'


def language_of(text):
    arabic, latin = (len(re.findall(word, text)) for word in ("[\u0621-\u064a]+", "[A-Za-z]+"))
    return "ar" if 2 * arabic > latin else "en"


@cache
def explainer_for(lang, message_lang):
    return Explainer(lang, message_lang=message_lang)


class Tutor(BaseHTTPRequestHandler):
    """Every request has its own thread, and they all share one explainer for each language."""

    timeout = 30

    def do_GET(self):
        self.reply(HTTPStatus.OK if self.path == "/" else HTTPStatus.NOT_FOUND, page())

    def do_POST(self):
        try:
            length = int(self.headers.get("Content-Length", ""))
            if length > MOST_BYTES:
                return self.refuse(length)
            form = dict(parse_qsl(self.rfile.read(max(length, 0)).decode(), keep_blank_values=True))
            source, correction = form["source"], form["correction"]
        except (KeyError, ValueError):
            return self.reply(HTTPStatus.BAD_REQUEST, page(answer=problem("Send both texts.")))
        return self.reply(HTTPStatus.OK, page(source, correction, self.answer(source, correction)))

    def answer(self, source, correction):
        options = self.server.options
        try:
            explainer = explainer_for(options.lang or language_of(source), options.message_lang)
            result = explainer.explain(source, correction)
        except ExplainGECError as error:
            return problem(str(error))
        if not result:
            return "<article>The two texts are the same.</article>"
        return f"<article>{to_html(result, options.message_lang, explainer)}</article>"

    def refuse(self, length):
        # A browser shows no reply until it has sent all of its request.
        left = min(length, MOST_DISCARDED)
        while left and (piece := self.rfile.read(min(left, MOST_BYTES))):
            left -= len(piece)
        advice = problem("These texts are too long. Go back, and send one essay at a time.")
        self.reply(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, page(answer=advice))

    def reply(self, status, text):
        content = text.encode()
        self.send_response(status)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Content-Security-Policy", POLICY)
        self.end_headers()
        self.wfile.write(content)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")
    parser.add_argument("--lang", help="the language of the texts")
    parser.add_argument("--message-lang", default="en", help="the language of the reasons")
    options = parser.parse_args()
    with ThreadingHTTPServer(("127.0.0.1", options.port), Tutor) as server:
        server.options = options
        print(f"Open http://127.0.0.1:{server.server_port}/", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()
