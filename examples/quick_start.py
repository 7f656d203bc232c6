"""Explain one correction."""

from explaingec import Explainer

explainer = Explainer("en")
result = explainer.explain("My sister live in a old house.", "My sister lives in an old house.")
for explanation in result:
    edit = explanation.edit
    print(f"{edit.original} -> {edit.replacement} ({explanation.lesson})")
    print(f"    {explanation.message}")
