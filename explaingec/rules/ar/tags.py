"""The tags of the ARETA paper, by class."""

CLASSES = {
    "orthography": ("OA", "OC", "OD", "OG", "OH", "OM", "ON", "OR", "OS", "OT", "OW"),
    "morphology": ("MI", "MT"),
    "syntax": ("XC", "XF", "XG", "XM", "XN", "XT"),
    "semantics": ("SF", "SW"),
    "punctuation": ("PC", "PM", "PT"),
    "merge": ("MG",),
    "split": ("SP",),
}
CLASS_OF = {tag: name for name, tags in CLASSES.items() for tag in tags}
