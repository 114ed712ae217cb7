"""Poker and Chess, checked by libraries that share no code with them."""

from itertools import pairwise
from random import Random

import chess
import treys

from goblin_bluff.cards import deck_of, top_ranks
from goblin_bluff.side_matches.chess.puzzles import puzzles
from goblin_bluff.side_matches.poker.ranking import NAMES, worth


def test_poker_orders_hands_as_treys_does():
    rng, evaluator = Random(1), treys.Evaluator()
    spades = [card for card in deck_of() if card[1] == "S"]
    low_with_aces = deck_of(range(2, 7)) + deck_of(range(14, 15))
    decks = [deck_of(), deck_of(top_ranks(20)), low_with_aces, spades]
    hands = sorted((rng.sample(deck, 5) for deck in decks for _ in range(3000)), key=worth)
    assert {worth(hand).name for hand in hands} == set(NAMES)

    def place(hand):
        return evaluator.evaluate([treys.Card.new(card[0] + card[1].lower()) for card in hand], [])

    for worse, better in pairwise(hands):
        assert place(better) <= place(worse)
        assert (place(better) == place(worse)) == (worth(better) == worth(worse))


def test_every_chess_position_has_exactly_its_moves_and_its_one_mate():
    assert len({puzzle.board for puzzle in puzzles()}) == len(puzzles()) >= 100
    for puzzle in puzzles():
        board = chess.Board(f"{puzzle.board} w - - 0 1")
        assert board.is_valid()
        assert sorted(move.uci() for move in board.legal_moves) == list(puzzle.moves)
        for move in puzzle.moves:
            board.push_uci(move)
            assert board.is_checkmate() == (move == puzzle.mate)
            board.pop()
