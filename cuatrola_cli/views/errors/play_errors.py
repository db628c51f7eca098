"""What a match against the house refuses."""

from ...problems.play_kinds import PlayKind
from ..language import later, later_plural
from ..words import Template

SENTENCES: dict[PlayKind, Template] = {
    "must_follow": later("you must follow suit, and you hold {suit}; play {options}"),
    "must_beat": later("you must beat {card} if you can, even if it is your partner's; play {options}"),
    "must_trump": later("you have no {suit}, so you must play a trump; play {options}"),
    "must_overtrump": later("you have no {suit}, so you must overtrump {card} if you can; play {options}"),
    "must_undertrump": later("you have no {suit}, so by the house rules you must play a trump, even a lower one; play {options}"),
    "card_not_held": later("you do not hold {card}; choose {options}"),
    "call_too_low": later("a bid must be higher than the {contract} that stands; choose {options}"),
    "call_due": later("it is your turn to call; choose {options}, or type 'help'"),
    "cante_due": later("first say whether you sing; choose {options}"),
    "card_due": later("it is your turn to play a card; choose {options}, or type 'help'"),
    "cante_not_due": later("you cannot sing now; you are asked when you can, after a trick that your pair wins"),
    "no_such_choice": later("there is no choice {text}; choose {options}"),
    "play_not_ours": later("this file holds what people played, not a match against the house, so it is left as it is; give 'play' another file, and add --from to replay one of these hands"),
    "play_cannot_resume": later("hand {number} cannot be played on as it is written; give it a whole 'deal' with only legal cards and cantes, or take it out"),
    "play_edited": later("the file was changed outside, so it was read again and this line was not used; look at the table, then type it again"),
    "play_not_begun": later("you have made no move in this match yet, so there is no need for a new one"),
    "play_in_progress": later("the match in this file is not over; leave out --from to go on with it, or use another file"),
    "from_missing": later("--match, --hand and --player choose a real deal to replay; add --from and its record"),
    "from_player_missing": later("--from needs the seat that you take; add --player and a name"),
    "from_same_file": later("the record of --from is never changed, so the replay cannot be saved in it; name another file"),
    "from_which_match": later_plural("this file has {n} record; leave out --match", "this file has {n} records; choose one with --match, from 1 to {n}"),
    "from_endgame": later("this hand starts part-way through, and a replay needs the whole deal; give it under 'deal'"),
}  # fmt: skip
