"""A small web tutor: paste a text and its correction, and see why each change was made.

python examples/tutor.py [--port 8000] [--lang en]

It listens on this computer only. Python's http.server is not meant for the open internet.
"""

import argparse
import html
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

from explaingec import Explainer, ExplainGECError
from explaingec.formats.page.markup import text_html
from explaingec.formats.page.summary import legend_html
from explaingec.formats.page.wording import asset

MOST_BYTES = 200_000
MOST_DISCARDED = 10_000_000
POLICY = "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'"
STYLE = """
form { display: grid; gap: 1rem; }
@media (min-width: 40rem) { form { grid-template-columns: 1fr 1fr; } }
label { display: block; margin-bottom: .3rem; font-weight: 600; }
textarea { width: 100%; padding: .6rem; border: 1px solid #7d8898; border-radius: .4rem;
           font: inherit; resize: vertical; }
button { grid-column: 1 / -1; justify-self: start; margin-bottom: 1rem; padding: .6rem 1.6rem;
         border: 0; border-radius: .4rem; color: #fff; background: var(--accent); font: inherit; }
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
        f"<title>Writing tutor</title><style>{asset('text.css')}{asset('page.css')}{STYLE}</style>"
        '</head><body><main class="explaingec"><h1>Why was it corrected?</h1><form method="post">'
        f"{field('source', 'Your text', source)}{field('correction', 'Corrected text', correction)}"
        f"<button>Explain</button></form>{answer}</main></body></html>"
    )


def problem(message):
    return f'<p class="error" role="alert">{html.escape(message)}</p>'


class Tutor(BaseHTTPRequestHandler):
    """Every request has its own thread, and they all share the server's one explainer."""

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
        explainer = self.server.explainer
        try:
            result = explainer.explain(source, correction)
        except ExplainGECError as error:
            return problem(str(error))
        if not result:
            return "<article>The two texts are the same.</article>"
        return f"{legend_html('en')}<article>{text_html(result, explainer.lang)}</article>"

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
    parser.add_argument("--lang", default="en")
    options = parser.parse_args()
    with ThreadingHTTPServer(("127.0.0.1", options.port), Tutor) as server:
        server.explainer = Explainer(options.lang)
        print(f"Open http://127.0.0.1:{server.server_port}/", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()
