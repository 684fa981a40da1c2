"""Numbers as they are written: digits, with separators for thousands and a mark for decimals."""

import re
from typing import NamedTuple

_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


class Figure(NamedTuple):
    whole: str
    fraction: str = ""
    separator: str = ""
    """What set the thousands apart, if anything did."""
    is_ambiguous: bool = False
    """Whether it was written with one mark before three digits, which some writers mean the other way."""

    @property
    def value(self) -> str:
        whole = self.whole.lstrip("0") or "0"
        return f"{whole}.{self.fraction}" if self.fraction else whole

    @property
    def is_bare(self) -> bool:
        """Whether it is nothing but digits, and so may be a code or a year."""
        return not (self.fraction or self.separator)

    def scaled(self, power: int) -> "Figure":
        """This figure times ten to the `power`, with no needless zeros."""
        whole = self.whole + self.fraction[:power].ljust(power, "0")
        return Figure(whole.lstrip("0") or "0", self.fraction[power:].rstrip("0"), self.separator)


class Figures:
    """Either mark may be the decimal one. The language decides only for one mark before three digits."""

    def __init__(self, decimal_mark: str, *, either_groups: bool) -> None:
        self._either_groups = either_groups
        point, other = re.escape(decimal_mark), re.escape("." if decimal_mark == "," else ",")
        self._figure = re.compile(
            rf"""(?P<whole>
                [1-9]\d?(?:,\d\d){{1,8}},\d{{3}}(?!\d)                            # 12,34,567
              | [1-9]\d{{0,2}}(?P<gap>[{other}' ])\d{{3}}(?:(?P=gap)\d{{3}})*(?!\d)  # 1 234 567
              | [1-9]\d{{0,2}}(?:{point}\d{{3}}){{2,}}(?!\d)                      # the mark repeats
              | [1-9]\d{{0,2}}{point}\d{{3}}(?={other}\d)                         # or the other mark follows
              | \d+
            )(?:[.,](?P<fraction>\d+)(?![.,]?\d))?""",
            re.VERBOSE,
        )

    def read(self, text: str, at: int) -> tuple[Figure, int]:
        """The figure that starts with the digit at `at`, and its end."""
        found = self._figure.match(text, at)
        assert found is not None
        is_ambiguous = _AMBIGUOUS.fullmatch(found[0]) is not None
        whole, fraction = (found[0], "") if is_ambiguous and self._either_groups else found.group("whole", "fraction")
        separator = whole.lstrip("0123456789")[:1]
        return Figure(whole.replace(separator, ""), fraction or "", separator, is_ambiguous), found.end()
