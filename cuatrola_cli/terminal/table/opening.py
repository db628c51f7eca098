"""Starting a match or resuming one, from the command's options and the opening questions."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ...game.rules import DEFAULT_RULES, Setting, merged_rules, sets_length
from ...game.seats import SEATS
from ...league.folders import find_sources
from ...league.governing import terms_for
from ...problems import TableKind, refuse
from ...records.model import Record
from ...records.values import DEFAULT_PLAYERS, find_player
from ...records.vocabulary import name_key
from ...session.actions import SetDealer
from ...session.kept import KeptMatch, pairs_of, partnered
from ...views.live.table_phrases import Notice, Prompt, prompt
from ...views.words import pairs_heading, yes_or_no
from ..asking import Asker
from ..screen import Terminal
from ..sitting import show_notice
from ..typed.answers import parse_dealer, parse_length, parse_pairs, parse_seats, parse_turn_order
from ..typed.short_names import parse_short_name, players_starting


class Options(NamedTuple):
    """The command's options. One that was not given is None."""

    players: tuple[str, ...] | None = None
    dealer: str | None = None
    rules: Mapping[str, Setting] = {}
    group: str | None = None
    round: str | None = None

    @property
    def stage(self) -> tuple[str, str]:
        """The group and the round. A round that is given with no group is a knock-out round."""
        return (self.group or "").strip(), (self.round or "").strip()

    def has_other_stage(self, record: Record) -> bool:
        pairs = ((self.group, record.group), (self.round, record.round))
        return any(new is not None and name_key(new) != name_key(old) for new, old in pairs)


class Opening:
    def __init__(self, table: KeptMatch, asker: Asker, out: Terminal) -> None:
        self.table, self.asker, self.out = table, asker, out

    def begin(self, options: Options) -> None:
        """Each option is obeyed, or refused, or said not to be used."""
        table = self.table
        if table.history.state.ruling is None:
            self._first_match(options)
        elif table.in_play:
            self._resume(options)
        elif self._calls_for_next_match(options):
            self.next_match(options)
            show_notice(self.out, Notice.NEXT_STARTED)
        elif table.ruling.rules.changed(options.rules) != table.ruling.rules:
            table.next_rules = options.rules
            show_notice(self.out, Notice.RULES_NEXT)
        if options.dealer is not None:
            self._offer_dealer(options.dealer)

    def next_match(self, options: Options) -> None:
        """Start a match that is like the last one in all that the options leave open."""
        last = self.table.ruling
        seated = None
        if options.players:
            seated = _match_of(options.players, options.dealer)
        elif last.record.paired:
            known = pairs_heading(last.players) if all(last.players) else ", ".join(DEFAULT_PLAYERS)
            seated = self._ask_who_plays(known, options.dealer)
        elif options.dealer is not None:
            seated = _match_of(last.players, options.dealer)
        record = self.table.next_match(seated)
        if options.has_other_stage(record):
            group, round = options.stage
            record = replace(record, group=group, round=round, best_of=None)
        self.table.start(replace(record, rules=merged_rules(record.rules, options.rules)))
        if (last.record.group or last.record.round) and not (record.group or record.round):
            show_notice(self.out, Notice.STAGE_DROPPED)

    def _calls_for_next_match(self, options: Options) -> bool:
        """Whether the options ask for another match, now that the last one is over.

        With the same seats and stage it is resumed instead, so that it can be mended.
        """
        last = self.table.ruling
        if options.players and not (
            self.table.keeps_last and _same_seats(options.players, last.players)
        ):
            return True
        return options.has_other_stage(last.record)

    def _first_match(self, options: Options) -> None:
        # Written into the record, so that it gets the same ruling away from its folder.
        rules = merged_rules(terms_for(self.table.history.path).rules, options.rules)
        if self.table.history.has_competition:
            self._leave_a_folders_competition_alone()
        if options.players:
            record = _match_of(options.players, options.dealer)
        else:
            record = self._ask_who_plays(", ".join(DEFAULT_PLAYERS), options.dealer)
            if "quintola" not in rules and self.asker.confirm(prompt(Prompt.QUINTOLA), False):
                rules["quintola"] = True
            if not sets_length(rules):
                usual = str(DEFAULT_RULES.target)
                rules |= self.asker.ask(prompt(Prompt.LENGTH), parse_length, usual)
        group, round = options.stage
        self.table.start(replace(record, rules=rules, group=group, round=round))

    def _leave_a_folders_competition_alone(self) -> None:
        """With a match beside it, a competition would stop governing the other files."""
        folder = self.table.history.path.parent
        if len(find_sources([str(folder)]).sources) > 1:
            raise refuse(TableKind.table_folders_competition)

    def _resume(self, options: Options) -> None:
        table, record = self.table, self.table.ruling.record
        has_begun = bool(record.hands or record.start)
        restaged = options.has_other_stage(record)
        if restaged and has_begun and (record.group or record.round):
            raise refuse(TableKind.table_other_stage)
        if options.players and not _same_seats(options.players, table.ruling.players):
            self._resume_with(options.players, options, has_begun)
        if restaged:
            with table.revising("stage") as revision:
                revision.set_stage(*options.stage)
            show_notice(self.out, Notice.STAGE_CHANGED)
        if table.ruling.rules.changed(options.rules) != table.ruling.rules:
            with table.revising("rules") as revision:
                revision.set_rules(options.rules)
            show_notice(self.out, Notice.RULES_CHANGED)

    def _resume_with(self, players: tuple[str, ...], options: Options, has_begun: bool) -> None:
        """Deal with `--players` that are not the present seats of the match in play."""
        table = self.table
        if _same_seats(players, table.ruling.record.players):
            show_notice(self.out, Notice.SWAP_KEPT)
        elif not has_begun:
            self._reseat(players, options)
        elif any(_same_people(players, match.record.players) for match in table.matches):
            raise refuse(TableKind.table_other_seats, seats=", ".join(table.ruling.players))
        else:
            raise refuse(TableKind.table_other_players)

    def _goes_on_with_a_series(self) -> bool:
        """Whether the match in play has the pairs and the stage of the one before it."""
        if len(self.table.matches) < 2:
            return False
        last, now = (match.record for match in self.table.matches[-2:])
        same_stage = (now.group, now.round) == (last.group, last.round)
        return same_stage and pairs_of(last.players) == pairs_of(now.players)

    def _reseat(self, players: tuple[str, ...], options: Options) -> None:
        """Seat other players before the first hand. Other pairs do not go on with a series."""
        now = self.table.ruling.record
        has_stage = bool(now.group or now.round)
        ends_series = self._goes_on_with_a_series() and pairs_of(players) != pairs_of(now.players)
        dealer = _match_of(players, options.dealer).dealer
        with self.table.revising("seats") as revision:
            revision.reseat(players, dealer)
            if ends_series:
                revision.set_stage(*options.stage)
                revision.drop_best_of()
        show_notice(self.out, Notice.SEATS_CHANGED)
        if ends_series and has_stage and not any(options.stage):
            show_notice(self.out, Notice.STAGE_DROPPED)

    def _offer_dealer(self, name: str) -> None:
        """Obey `--dealer` only if the file does not know who deals.

        The option may be left over from the command that first opened the file.
        """
        ruling = self.table.ruling
        if ruling.next_dealer is None and self.table.in_play:
            self.table.act(SetDealer(parse_short_name(name, ruling.players)))
        elif players_starting(name, ruling.players) != [ruling.next_dealer]:
            show_notice(self.out, Notice.DEALER_KEPT)

    def _ask_who_plays(self, default: str, dealer: str | None) -> Record:
        players = self.asker.ask(prompt(Prompt.PLAYERS), self._seats, default)
        if dealer is not None:
            return _match_of(players, dealer)
        return self.asker.ask(prompt(Prompt.DEALER), partial(_match_of, players), players[-1])

    def _seats(self, text: str) -> tuple[str, ...]:
        """The turn order. Given pairs, it asks for their order; given a list, for the partners."""
        ask, paired = self.asker.ask, parse_pairs(text)
        named = paired or parse_seats(text)
        self.asker.names = named
        if paired:
            asked = prompt(Prompt.TURN_ORDER, names=", ".join(named))
            return ask(asked, partial(parse_turn_order, players=named), yes_or_no(True))
        asked = prompt(Prompt.PARTNER, player=named[0])

        def seat_partner(name: str) -> tuple[str, ...]:
            return partnered(named, 0, parse_short_name(name, named))

        return ask(asked, seat_partner, named[2])  # the player opposite the first


def _match_of(players: tuple[str, ...], dealer: str | None) -> Record:
    return Record(players, dealer=SEATS[-1] if dealer is None else parse_dealer(dealer, players))


def _same_seats(typed: Sequence[str], seated: Sequence[str]) -> bool:
    return [find_player(name, seated) for name in typed] == list(SEATS)


def _same_people(typed: Sequence[str], seated: Sequence[str]) -> bool:
    return {find_player(name, seated) for name in typed} == set(SEATS)
