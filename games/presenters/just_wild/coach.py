"""What Just Wild says to the child who acts: the next step, a kind word on a miss, or a hint."""

from dataclasses import dataclass, replace

from games.bots.hints import best_cover
from games.choices import Choice
from games.models import Attempt
from games.presenters.fragments import gettext as _
from games.presenters.just_wild.words import REFUSALS, sum_in_words
from games.presenters.pieces import pieces_in
from games.rules.errors import Reason
from games.rules.just_wild import Cell, State
from games.rules.just_wild.events import Covered
from games.screen import Screen
from games.taps.just_wild import SUM_SKILLS, hints_taken, is_cover, may_protect


@dataclass(frozen=True)
class Goal:
    """The sum to look for, drawn. Its blanks stay blank: a poor first pick would print 4 + _ = 1."""

    value: int
    totals: str


@dataclass(frozen=True)
class Advice:
    words: str
    icon: str = "pointer"
    step: str = ""  # what to tap next: card, cell or confirm
    numbers: tuple[int, ...] = ()  # a sum to draw in ten-frames
    goal: Goal | None = None  # drawn if there is no such sum
    miss: bool = False
    card: int | None = None  # these three glow
    area: frozenset[Cell] = frozenset()
    cells: tuple[Cell, ...] = ()


def advice_for(screen: Screen, draft: Choice) -> Advice:
    snapshot = screen.snapshot
    if screen.actor is None:
        acting = snapshot.state.waiting_on
        words = _("%(name)s is playing.") % {"name": pieces_in(snapshot)[acting[0]]} if acting else ""
        return Advice(words, "clock", numbers=_last_sum(screen))
    advice = _hinted(screen, screen.actor, _next_step(screen, screen.actor, draft), speak=not draft.cells)
    misses = [
        each for each in snapshot.tries(screen.actor, *SUM_SKILLS) if each.outcome == Attempt.Outcome.WRONG
    ]
    if screen.oops == Reason.WRONG_SUM and misses:
        numbers, value = tuple(misses[-1].detail["numbers"]), misses[-1].detail["value"]
        words = f"{sum_in_words(*numbers)} {_('Your card is %(value)d. Try again!') % {'value': value}}"
        return replace(advice, words=words, icon="again", numbers=numbers, miss=True)
    if refusal := next((words for reason, words in REFUSALS.items() if reason == screen.oops), None):
        icon = "shield" if screen.oops == Reason.CELL_PROTECTED else "again"
        return replace(advice, words=str(refusal), icon=icon, numbers=(), miss=True)
    return advice


def is_first_turn(screen: Screen) -> bool:
    return screen.snapshot.position.rounds == 0


def _last_sum(screen: Screen) -> tuple[int, ...]:
    return next(
        (event.numbers for event in screen.snapshot.position.events if isinstance(event, Covered)), ()
    )


def _next_step(screen: Screen, seat: int, draft: Choice) -> Advice:
    state, name = screen.snapshot.state, {"name": pieces_in(screen.snapshot)[seat]}
    if state.ten_owed and len(draft.cells) < 2:
        return Advice(_("Now lay the ten: tap two empty places."), step="cell", numbers=_last_sum(screen))
    if draft.card is None and not state.ten_owed:
        numbers = () if draft.cells else _last_sum(screen)
        return Advice(_("%(name)s, tap one of your cards.") % name, step="card", numbers=numbers)
    on_grass = draft.cells and not is_cover(state, draft.cells)
    goal = None if on_grass else _goal(state, seat, state.seats[seat].deck[draft.card].value)
    if len(draft.cells) == 1:
        return Advice(_("Now tap one next to it."), step="cell", goal=goal)
    if goal is None:
        return Advice(_("Lay it here, face down? Tap the tick."), "tick", "confirm")
    if draft.cells:
        one, other = (state.board[cell].number for cell in draft.cells)
        asked = _("Do %(one)d and %(other)d make %(goal)s?") % {
            "one": one,
            "other": other,
            "goal": goal.totals,
        }
        offered = may_protect(state, seat, draft) and not draft.protect
        then = _("Protect your baby if you like, and tap the tick.") if offered else _("If so, tap the tick.")
        return Advice(f"{asked} {then}", "question", "confirm")
    words = _("Tap two halves that make %(goal)s. None? Tap two empty places.") % {"goal": goal.totals}
    return Advice(words, step="cell", goal=goal)


def _goal(state: State, seat: int, value: int) -> Goal:
    if state.within_ten or not state.seats[seat].pile:
        return Goal(value, str(value))
    return Goal(value, _("%(value)d or %(past_ten)d") % {"value": value, "past_ten": value + 10})


def _hinted(screen: Screen, seat: int, advice: Advice, speak: bool) -> Advice:
    """Each hint adds to the one before: that there is a cover, the card, the area, the sum."""
    state, steps = screen.snapshot.state, hints_taken(screen, seat)
    if not steps:
        return advice
    words = _("No card fits this time. Lay one face down on two empty places.")
    numbers: tuple[int, ...] = ()
    if cover := best_cover(state, seat):
        value = {"value": state.seats[seat].deck[cover.card].value}
        shown = tuple(state.board[cell].number for cell in cover.cells)
        words = [
            _("Yes, one of your cards fits. Can you find it?"),
            (_("Try your %(value)d, with a ten.") if sum(shown) > 10 else _("Try your %(value)d.")) % value,
            _("Look for it in the bright patch."),
            f"{sum_in_words(*shown)} {_('Tap the two that glow.')}",
        ][min(steps, 4) - 1]
        advice = replace(
            advice,
            card=cover.card if steps > 1 else None,
            area=_area_around(cover.cells) if steps == 3 else frozenset(),
            cells=cover.cells if steps > 3 else (),
        )
        numbers = shown if steps > 3 else ()
    else:
        advice = replace(advice, goal=None)
    return replace(advice, words=words, icon="hint", numbers=numbers) if speak else advice


def _area_around(cells: tuple[Cell, ...]) -> frozenset[Cell]:
    """Three by three, on an even grid: its middle would give the place away."""
    left, top = (min(axis) // 2 * 2 for axis in zip(*cells, strict=True))
    return frozenset((left + x, top + y) for x in range(3) for y in range(3))
