"""What a finished game shows: places, points, the lies that got through, and awards."""

from collections import Counter
from collections.abc import Iterator, Sequence

from goblin_bluff.bluff.log import Log
from goblin_bluff.bluff.race import Race
from goblin_bluff.bluff.view import Award, Ending, Lie, Logged


def ending_of(log: Log, race: Race, held: Sequence[int], *, show_lies: bool) -> Ending:
    """Each seat ``held`` so many cards. Without ``show_lies`` it is made of public facts alone."""
    counts, last = list(held), log.entries[-1]
    if last.call and race.is_over and not race.play_on:
        # Somebody has to call a winning play, so doing that in vain costs no place.
        counts[last.call.taker] -= last.pile
    places = race.places(counts)
    points = tuple(sum(other > place for other in places) for place in places)
    awards = tuple(_public_awards(log.entries))
    if not show_lies:
        return Ending(places, points, awards, None, tuple(counts))
    lies = tuple(
        Lie(number, play.seat, play.rank, play.cards, play.true_cards)
        for number, (play, entry) in enumerate(zip(log.plays, log.entries, strict=True))
        if play.false_cards and entry.call is None
    )
    awards = (*_liars_awards(lies, log.entries), *awards)
    return Ending(places, points, awards, lies, tuple(counts))


def _public_awards(entries: Sequence[Logged]) -> Iterator[Award]:
    calls = [(n, entry.pile, entry.call) for n, entry in enumerate(entries) if entry.call]
    for kind, right in (("best_call", True), ("worst_call", False)):
        if made := [(pile, n, call.caller) for n, pile, call in calls if call.lie == right]:
            pile, number, caller = max(made)
            yield Award(kind, caller, pile, number)


def _liars_awards(lies: Sequence[Lie], entries: Sequence[Logged]) -> Iterator[Award]:
    if not lies:
        return
    stakes = list(_stakes(entries))
    boldest = max(lies, key=lambda lie: (len(lie.cards) - len(lie.true_cards), stakes[lie.play]))
    yield Award("boldest_lie", boldest.seat, stakes[boldest.play], boldest.play)
    (seat, most), *others = Counter(lie.seat for lie in lies).most_common()
    if most > 1 and all(count < most for _, count in others):
        yield Award("smoothest_liar", seat, most)


def _stakes(entries: Sequence[Logged]) -> Iterator[int]:
    """How many cards a call of each play was for."""
    pile = 0
    for entry in entries:
        pile += entry.count
        yield pile
        pile -= entry.pile
