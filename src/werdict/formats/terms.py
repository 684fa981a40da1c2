"""A list of the user's terms."""

from werdict.formats.source import Source


def read_terms(source: Source) -> list[str]:
    """One word or phrase a line. Blank lines, and comments that begin with `# `, are passed over."""
    lines = (" ".join(line.split()) for line in source.text.split("\n"))
    # A spreadsheet pads a one-column list with separators, and quotes a cell that holds one.
    terms = [term for line in lines if not line.startswith("# ") and (term := line.rstrip(",; ").strip('"'))]
    if not terms:
        raise source.error("there are no terms in this file; give one word or phrase a line")
    return terms
