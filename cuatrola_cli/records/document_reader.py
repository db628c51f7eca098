"""Reading the keys of one document: a match, a single hand or a competition."""

from ..problems import LeagueKind, Problem, ReadingKind, RecordError, problem, refuse
from . import limits
from .competition_reader import read_competition
from .hand_reader import HAND_KEYS, PLAY_KEYS, TEXT_KEYS, HandReader
from .house_reader import read_house
from .model import FORMAT_VERSION, Competition, HandRecord, Record
from .pairs_reader import check_no_turn_order, read_pairs
from .slip_reader import SLIP_KEYS, check_slip, read_slip_key
from .tree_values import (
    KeyedValue,
    Problems,
    free_text,
    items_of,
    keys_of,
    pair_numbers,
    read_rules,
    text_of,
)
from .values import (
    RULE_KEYS,
    find_player,
    parse_number,
    parse_order,
    parse_player,
    parse_player_list,
    parse_players,
)
from .vocabulary import Words, spellings
from .yaml_tree import Node

_MATCH_KEYS = (
    "version",
    "players",
    "rules",
    "hands",
    "start",
    "pairs",
    *SLIP_KEYS,
    *TEXT_KEYS,
    "group",
    "round",
    "table",
    "house",
)
# House rules are listed so that one outside `rules:` gets its own message.
_MISPLACED_RULES = tuple(key for key in RULE_KEYS.words if key not in PLAY_KEYS)
DOCUMENT_KEYS = Words(*_MATCH_KEYS, "competition", *PLAY_KEYS, *_MISPLACED_RULES)
_SEATING_KEYS = ("players", "pairs")
_KEYS_ONLY_A_MATCH_HAS = ("hands", "result", "results", "walkover")
_PLAY_KEYS_A_MATCH_MAY_HAVE = {"dealer", "order"}
_KEYS_READ_APART = ("version", "hands", *_SEATING_KEYS)


class DocumentReader:
    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self.players: tuple[str, ...] = ()
        self.competition: Competition | None = None

    def clarified(self, found: Problem) -> Problem:
        """The problem, or a clearer one if its unknown key is really a player's name.

        Such a name has lost its indent, and belongs under `deal`.
        """
        unknown = found.kind in (ReadingKind.unknown_key, ReadingKind.key_misspelled)
        if unknown and find_player(found.details["text"], self.players) is not None:
            return problem(ReadingKind.player_as_key, found.line, text=found.details["text"])
        return found

    def read(self, root: Node) -> Record | None:
        """The document's record. A competition is left in `self.competition` instead.

        Returns None if a key that the hands depend on could not be read. A match with an
        unreadable hand is still returned, with that hand marked.
        """
        if isinstance(root.value, list):
            raise refuse(ReadingKind.not_a_record)
        keys = keys_of(root, DOCUMENT_KEYS, self.problems)
        if "version" in keys:
            self._check_version(keys["version"])
        if "competition" in keys:
            self._read_competition(keys)
            return None
        if self._misspelled("competition"):
            self.competition = Competition(line=root.line)
            return None
        return self._read_record(keys, root.line)

    def _check_version(self, entry: KeyedValue) -> None:
        try:
            version = parse_number(text_of(entry.node).removesuffix(".0"))
            if version != FORMAT_VERSION:
                raise refuse(ReadingKind.version, number=version, known=FORMAT_VERSION)
        except RecordError as error:
            self.problems.clear()  # a newer format's keys are not mistakes
            raise RecordError(error.at(entry.line)) from None

    def _read_record(self, keys: dict[str, KeyedValue], line: int) -> Record | None:
        record = Record(line=line, lines={key: entry.line for key, entry in keys.items()})
        if not self._read_seating(record, keys):
            return None
        play_keys = {key: entry for key, entry in keys.items() if key in PLAY_KEYS}
        record.is_match = _is_match(keys, play_keys)
        self._read_own_keys(record, keys)
        if not record.is_match:
            record.hands = [HandReader(record.players, line, self.problems).read(play_keys)]
        # Decided before a match's hands are read, since one bad hand does not spoil the rest.
        is_usable = not self.problems
        if "hands" in keys:
            self._read_hands(record, keys["hands"].node)
        if record.is_slip:
            check_slip(record)
        if record.paired:
            check_no_turn_order(record)
        return record if is_usable else None

    def _read_own_keys(self, record: Record, keys: dict[str, KeyedValue]) -> None:
        """Read the keys that belong to the record itself, and not to a hand."""
        for key, (line, node) in keys.items():
            if key in _KEYS_READ_APART:
                continue
            if key in PLAY_KEYS and not record.is_match:
                continue
            try:
                self._read_key(record, key, node, line)
            except RecordError as error:
                self.problems.note(error, node.line)

    def _misspelled(self, key: str) -> bool:
        """Whether an unknown key was found that looks like this one."""
        return any(found.details.get("suggestion") in spellings(key) for found in self.problems)

    def _read_competition(self, keys: dict[str, KeyedValue]) -> None:
        line, node = keys["competition"]
        self.competition = Competition(line=line)  # stays if the rest is refused
        for key, entry in keys.items():
            if key not in ("competition", "version", "note"):
                raise refuse(LeagueKind.beside_competition, entry.line, key=key)
        self.competition = read_competition(node, self.problems)._replace(line=line)

    def _read_seating(self, record: Record, keys: dict[str, KeyedValue]) -> bool:
        """Read `players` or `pairs`. Returns False if the key is misspelled or cannot be read."""
        if "players" in keys and "pairs" in keys:
            raise refuse(LeagueKind.players_and_pairs, keys["pairs"].line)
        if "players" not in keys and "pairs" not in keys:
            return not any(map(self._misspelled, _SEATING_KEYS))
        node = keys["players" if "players" in keys else "pairs"].node
        try:
            if "players" in keys:
                record.players = _players(node)
            else:
                read_pairs(node, record)
        except RecordError as error:
            self.problems.note(error, node.line)
            return False
        self.players = record.players
        return True

    def _read_key(self, record: Record, key: str, node: Node, line: int) -> None:
        if key in (*TEXT_KEYS, "group", "round", "table"):
            setattr(record, key, free_text(node))
        elif key == "rules":
            record.rules = read_rules(node, self.problems)
        elif key in SLIP_KEYS:
            read_slip_key(record, key, node, self.problems)
        elif key == "start":
            record.start = pair_numbers(node, record.players, self.problems)
        elif key == "house":
            record.house = read_house(node, self.problems)
        elif key == "order":
            record.order = parse_order(text_of(node))
        elif key == "dealer":
            record.dealer = parse_player(text_of(node), record.players)
        elif key in PLAY_KEYS:
            raise refuse(ReadingKind.key_outside_hand, line, key=key)
        else:
            raise refuse(ReadingKind.rule_misplaced, line, key=key)

    def _read_hands(self, record: Record, node: Node) -> None:
        if node.value and not isinstance(node.value, list):
            raise refuse(ReadingKind.hands_form, node.line)
        items = items_of(node)
        if len(items) > limits.HANDS_IN_MATCH:
            line = items[limits.HANDS_IN_MATCH].line
            raise refuse(ReadingKind.too_many_hands, line, limit=limits.HANDS_IN_MATCH)
        players = record.players
        for item in items:
            before = len(self.problems)
            try:
                if not item.value:
                    raise refuse(ReadingKind.value_missing)
                keys = keys_of(item, HAND_KEYS, self.problems)
                hand = HandReader(players, item.line, self.problems).read(keys)
            except RecordError as error:
                self.problems.note(error, item.line)
                hand = HandRecord(players, line=item.line)
            hand.unreadable = len(self.problems) > before
            record.hands.append(hand)
            players = hand.players  # a swap holds for the hands after it


def _is_match(keys: dict[str, KeyedValue], play_keys: dict[str, KeyedValue]) -> bool:
    """Whether a document is a match, and not a single hand."""
    if not keys.keys().isdisjoint(_KEYS_ONLY_A_MATCH_HAS):
        return True
    return play_keys.keys() <= _PLAY_KEYS_A_MATCH_MAY_HAVE


def _players(node: Node) -> tuple[str, ...]:
    names = [free_text(item) for item in items_of(node)]
    return parse_player_list(names[0]) if len(names) == 1 else parse_players(names)
