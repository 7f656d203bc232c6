"""English: tokens, morphology, lesson checks and wording."""
