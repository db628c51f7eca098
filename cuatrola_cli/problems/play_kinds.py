"""What a match against the house refuses."""

from .errors import Kind


class PlayKind(Kind):
    must_follow = "you must follow suit, and you hold {suit}; play {options}"
    must_beat = "you must beat {card} if you can, even if it is your partner's; play {options}"
    must_trump = "you have no {suit}, so you must play a trump; play {options}"
    must_overtrump = "you have no {suit}, so you must overtrump {card} if you can; play {options}"
    must_undertrump = "you have no {suit}, so by the house rules you must play a trump, even a lower one; play {options}"
    card_not_held = "you do not hold {card}; choose {options}"
    call_too_low = "a bid must be higher than the {contract} that stands; choose {options}"
    call_due = "it is your turn to call; choose {options}, or type 'help'"
    cante_due = "first say whether you sing; choose {options}"
    card_due = "it is your turn to play a card; choose {options}, or type 'help'"
    cante_not_due = "you cannot sing now; you are asked when you can, after a trick that your pair wins"
    no_such_choice = "there is no choice {text}; choose {options}"
    play_not_ours = "this file holds what people played, not a match against the house, so it is left as it is; give 'play' another file, and add --from to replay one of these hands"
    play_cannot_resume = "hand {number} cannot be played on as it is written; give it a whole 'deal' with only legal cards and cantes, or take it out"
    play_edited = "the file was changed outside, so it was read again and this line was not used; look at the table, then type it again"
    play_not_begun = "you have made no move in this match yet, so there is no need for a new one"
    play_in_progress = "the match in this file is not over; leave out --from to go on with it, or use another file"
    from_missing = "--match, --hand and --player choose a real deal to replay; add --from and its record"
    from_player_missing = "--from needs the seat that you take; add --player and a name"
    from_same_file = "the record of --from is never changed, so the replay cannot be saved in it; name another file"
    from_which_match = "this file has {n} record; leave out --match", "this file has {n} records; choose one with --match, from 1 to {n}"
    from_endgame = "this hand starts part-way through, and a replay needs the whole deal; give it under 'deal'"
