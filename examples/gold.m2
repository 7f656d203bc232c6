S My sister live abroad .
A 2 3|||R:VERB:SVA|||lives|||REQUIRED|||-NONE-|||0

S He is nurse .
A 2 2|||M:DET|||a|||REQUIRED|||-NONE-|||0

S We met on Monday .
A -1 -1|||noop|||-NONE-|||REQUIRED|||-NONE-|||0

