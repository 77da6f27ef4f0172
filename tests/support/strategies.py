"""Random entries, drawn against a state so that most of them apply."""

from hypothesis import strategies as st

from scoring.final.sheet import Adjustment
from scoring.play import entries
from scoring.play.figures import STEPS
from scoring.rules.schedule import Schedule
from scoring.rules.tracks import ROWS, TRACKS, Claim
from tests.support.games import advance, figure


@st.composite
def entry_for(draw, state):
    seat = draw(st.integers(0, len(state.seats) - 1))
    own, small = state.seats[seat], draw(st.integers(1, 5))
    name, track = draw(st.sampled_from(STEPS)), draw(st.sampled_from(TRACKS))
    terms = draw(st.lists(st.integers(0, 7), max_size=3))
    claim = Claim(card=small, round=state.round)
    options = [
        advance(state),
        advance(state),
        figure(seat, name, *terms, was=own.figures.get(name)),
        entries.Follow(seat=seat, on=True),
        entries.Tick(item=f"step {small}", done=small % 2 == 0),
        entries.GoToRound(round=small * 3),
        entries.SetSchedule(schedule=Schedule(rounds=13, incomes=(small, 7, 10, 13)), was=state.schedule),
        entries.StartScoring(),
        entries.Finish(),
        entries.MoveUp(seat=small),
        entries.Move(seat=seat, track=track, steps=small - 2, was=own.tracks.at(track)),
        entries.Correct(seat=seat, marker="completed", value=small, was=own.tracks.completed),
        entries.PlaceOrder(seat=seat, row=small, was=own.tracks.at(ROWS[small - 1])),
        entries.CompleteOrder(seat=seat, row=small, was=own.tracks.at(ROWS[small - 1])),
        entries.SetClaims(seat=seat, claims=(*own.tracks.claims, claim), was=own.tracks.claims),
        entries.SetAdjustments(
            seat=seat, adjustments=(Adjustment(name="Żart", points=small - 3),), was=own.adjustments
        ),
        entries.NameContract(card=small, name="Łódź"),
    ]
    return draw(st.sampled_from(options))
