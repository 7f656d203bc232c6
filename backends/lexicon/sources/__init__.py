"""One reader for each open lexicon or corpus."""
