"""The file of matches against the house, kept as the table keeps its own."""

from contextlib import suppress
from dataclasses import replace

from ...problems import PlayKind, RecordError, refuse
from ...records.model import HandRecord, Record
from ...records.writer import hand_on_one_line, write_record
from ...referee.match_ruling import Ruling
from ..editing import DocumentText
from ..history import Change, History, State
from ..match_file import FileText
from ..revisions import Revision

_INDENT = " " * len("  - ")


class HouseFile(History):
    reread = False  # until the match has followed; a save, too, may come upon an outside edit

    def refresh(self) -> bool:
        self.reread = super().refresh() or self.reread
        return self.reread

    def check_ours(self, rulings: list[Ruling]) -> None:
        records = [ruling.record for ruling in rulings]
        if self.has_competition or any(not r.house or r.is_slip or r.paired for r in records):
            raise refuse(PlayKind.play_not_ours)

    @property
    def ruling(self) -> Ruling:
        assert self.state.ruling is not None
        return self.state.ruling

    def start(self, record: Record) -> None:
        self.commit(self.followed_by(record), Change("match"))

    def start_instead(self, record: Record) -> None:
        """In place of the last record, whose text is dropped."""
        (before, _, after), earlier, _ = self.state
        text = FileText(before, "", "").followed_by(write_record(record), self._file.newline)
        state = State(text._replace(after=after), earlier, self.followed_by(record).ruling)
        self.commit(state, Change("match"))

    def put_hand(self, index: int, hand: HandRecord, keep_later: bool = False) -> None:
        """Make this the last hand. With `keep_later`, any after it stay as a comment."""
        record = self.ruling.record
        if index < len(record.hands):
            old = record.hands[index]
            hand = replace(hand, swap=old.swap, name=old.name, date=old.date, note=old.note)
        if record.order == "seats":
            hand = replace(hand, order="played")
        if record.hands[index:] == [hand]:
            return
        if record.is_match:
            state = self._with_last_hand(index, hand, keep_later)
        else:
            state = self._with_only_hand(hand)
        self.commit(state, Change("hand"))

    def _with_last_hand(self, index: int, hand: HandRecord, keep_later: bool) -> State:
        def written_as(text: str) -> State:
            revision = Revision(self.ruling)
            hands, edits = revision.record.hands, revision.edits
            for _ in hands[index + 1 :]:
                edits.append(lambda document: document.remove_hand(index + 1, keep_later))
            if index < len(hands):
                edits.append(lambda document: document.replace_hand(index, text, keep_old=False))
            else:
                edits.append(lambda document: document.append_hand(text))
            hands[index:] = [hand]
            return self.revised(revision)

        # A key to a line reads best, but fits only a list that is laid out as we write it.
        with suppress(RecordError):
            lines = (f"{key}: {value}" for key, value in _entries(hand).items())
            return written_as((self._file.newline + _INDENT).join(lines))
        return written_as(hand_on_one_line(hand))

    def _with_only_hand(self, hand: HandRecord) -> State:
        revision = Revision(self.ruling)
        old, new = _entries(revision.record.hands[0]), _entries(hand)

        def edited(document: DocumentText) -> str:
            for key in old | new:
                if old.get(key) != new.get(key):
                    text = (
                        document.set_key(key, new[key]) if key in new else document.remove_key(key)
                    )
                    document = DocumentText(text, document.newline)
            return document.text

        revision.record.hands = [hand]
        revision.edits.append(edited)
        return self.revised(revision)


def _entries(hand: HandRecord) -> dict[str, str]:
    """Each key of a hand, with its value as one line of YAML."""
    lines = write_record(Record(hands=[hand], is_match=False)).splitlines()
    return {key: value for key, _, value in (line.partition(": ") for line in lines)}
