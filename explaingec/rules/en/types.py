"""The error types of the EXPECT paper."""

OTHERS = "Others"
TYPES = (
    "Article",
    "Auxiliary Verb",
    "Collocation",
    "Gerund",
    "Infinitives",
    "Number",
    OTHERS,
    "POS Confusion",
    "Participle",
    "Possessive",
    "Preposition",
    "Pronoun-Antecedent Agreement",
    "Subject-Verb Agreement",
    "Transitive Verb",
    "Verb Tense",
)
