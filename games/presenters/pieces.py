"""The pictures that children take in place of a name."""

from dataclasses import dataclass
from functools import cache

from django.utils.translation import gettext_lazy as _

from config.tags import bitmap_path
from games.models.plan import PICTURES, Kind
from games.snapshots import Snapshot

NAMES = {
    "lynx": _("Lynx"),
    "wolf": _("Wolf"),
    "ibex": _("Ibex"),
    "bear": _("Bear"),
    "sunny": _("Sunny"),
    "rowan": _("Rowan"),
    "poppy": _("Poppy"),
    "iris": _("Iris"),
}


@dataclass(frozen=True, eq=False)  # There is one of each, and boards look many fragments up by it.
class Piece:
    number: int
    slug: str  # also the CSS class with its colours
    name: str
    face: str  # this and the next two are names for the `art` tag
    figure: str
    cheering: str

    @property
    def portrait(self) -> str:
        """The face as a bitmap, for the `static` tag."""
        return bitmap_path(self.face)

    def __str__(self) -> str:
        return self.name


@cache
def piece(kind: str, number: int) -> Piece:
    slug = PICTURES[kind][number]
    if kind == Kind.JUST_WILD:
        return Piece(
            number, slug, str(NAMES[slug]), f"wild/{slug}-face", f"wild/{slug}-token", f"wild/{slug}-face"
        )
    return Piece(
        number, slug, str(NAMES[slug]), f"hikers/{slug}-face", f"hikers/{slug}", f"hikers/{slug}-cheer"
    )


def pieces_in(snapshot: Snapshot) -> tuple[Piece, ...]:
    """By the rules' seat number."""
    return _pieces(snapshot.game.plan.kind, *snapshot.game.pieces)


@cache
def _pieces(kind: str, *numbers: int) -> tuple[Piece, ...]:
    return tuple(piece(kind, number) for number in numbers)


def listed(names: list[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return _("%(most)s and %(last)s") % {"most": ", ".join(names[:-1]), "last": names[-1]}
