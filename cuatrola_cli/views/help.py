"""The text of every --help, and of mistakes in options."""

import re
from typing import NamedTuple

from .language import _, later, later_plural
from .words import one_of


class Help(NamedTuple):
    summary: str
    details: str
    examples: tuple[str, ...]


MAIN = Help(
    later("Scorer, referee and hand analyser for Cuatrola."),
    later(
        "Cards are rank then suit: A 3 R C S and O C E B, so RO is the Rey de oros. Exit status: 0 no fault, 1 a fault was found, 2 an error."
    ),
    ("cuatrola check hands/ordinary.yaml", "cuatrola solve --help"),
)
COMMANDS = {
    "score": Help(
        later("Show the score sheet of a match."),
        later(
            "Each hand's dealer, bid and count, and the running marker. A FILE of - is standard input."
        ),
        ("cuatrola score hands/match.yaml",),
    ),
    "check": Help(
        later("Referee a recorded hand or match."),
        later(
            "Trick by trick: each fault with its reason, the count and the ruling. A FILE of - is standard input."
        ),
        ("cuatrola check hands/disputed-renuncio.yaml", "cuatrola check hands/match.yaml --hand 2"),
    ),
    "count": Help(
        later("Add up one pair's pile."),
        later(
            "Give the cards, their ranks, or just their total. Says who wins, both ways if it is not known who took the last trick."
        ),
        (
            "cuatrola count dos ases, dos treses, un rey, un caballo y dos sotas",
            "cuatrola count 3E RE 3B CE SC AC 3C AE --cante 20",
            "cuatrola count 58 --cante 20 --last",
        ),
    ),
    "renuncio": Help(
        later("Was that card a renuncio? From what people remember."),
        later(
            "Any card may be only its suit or its rank, or x if nobody remembers it. The answer is a renuncio, legal, or what it depends on. With no --played, it says which cards of --held may be played."
        ),
        (
            "cuatrola renuncio --trump copas --table RO --played SO",
            'cuatrola renuncio --trump bastos --table "AO CB" --held "SB RB AE"',
        ),
    ),
    "solve": Help(
        later("Find best play with all cards face up."),
        later(
            "Starts where the record stops, or from the opening lead if the hand is over. Shows the verdict, each card's value and a best line. If only some cards are remembered, it answers over every deal that fits them."
        ),
        (
            "cuatrola solve hands/cuatrola-thrown-away.yaml",
            "cuatrola solve hands/from-memory.yaml",
            'cuatrola solve hands/ordinary.yaml --bid "Ana solo"',
        ),
    ),
    "review": Help(
        later("Tell mistakes from bad luck in a played hand."),
        later(
            "Judges each call, cante and card by what its player could know, and gives the reason for each mistake. A match leads with each player's costliest choices. A PATH may be a folder."
        ),
        (
            "cuatrola review hands/cuatrola-thrown-away.yaml",
            "cuatrola review hands/cuatrola-thrown-away.yaml --player Ana --summary",
        ),
    ),
    "drill": Help(
        later("Solve problems: fresh ones, or your own mistakes."),
        later(
            "With no PATH, positions in which the obvious move is not the best. With one, the mistakes made in those records. Answer as in 'play'."
        ),
        (
            "cuatrola drill --count 1 --seed 1",
            "cuatrola drill hands/cuatrola-thrown-away.yaml --player Ana",
        ),
    ),
    "odds": Help(
        later("Advise a call, with the chance of each."),
        later(
            "From five cards, the card shown and your seat, or from a record with --player. It counts on hidden cards, the calls heard and the marker."
        ),
        (
            "cuatrola odds AO 3O AC AE 3E --trump SO --seat 1",
            "cuatrola odds AO 3O AC AE AB --trump SO --seat 2 --marker 4-3",
            "cuatrola odds hands/solo.yaml --player Ana",
            "cuatrola odds --chart",
        ),
    ),
    "advise": Help(
        later("Advise the card to play now."),
        later(
            "For whoever is to play where the record stops, from that player's own cards and the tricks so far."
        ),
        ("cuatrola advise hands/what-now.yaml",),
    ),
    "table": Help(
        later("Keep score live, one short line a hand."),
        later(
            "A new FILE starts a match; an existing one resumes. Every line is saved at once. Type 'help' at the prompt for the lines."
        ),
        (
            "cuatrola table friday.yaml",
            "cuatrola table friday.yaml --players Ana,Brais,Carme,Diego --rule target=3",
        ),
    ),
    "serve": Help(
        later("Keep score and settle disputes from phones."),
        later(
            "Serves the matches of FOLDER as web pages, with nothing to install on the phones. With --lan it prints a QR code for those on the same Wi-Fi. It is for a private network."
        ),
        ("cuatrola serve hands/league --lan",),
    ),
    "play": Help(
        later("Play a match against the house, with a tutor."),
        later(
            "A new FILE starts a match; an existing one resumes. Every move is saved at once. Type 'hint' at the prompt for advice, and 'help' for the rest. With --from, you replay a real deal."
        ),
        (
            "cuatrola play practice.yaml --level beginner",
            "cuatrola play long.yaml --rule fixed_hands=11",
            "cuatrola play again.yaml --from hands/cuatrola-thrown-away.yaml --player Ana",
        ),
    ),
    "batch": Help(
        later("Referee folders of matches, and show the standings."),
        later(
            "Reads every record (.yaml) and sheet (.xlsx, .ods, .csv) under each PATH. A bad record is listed, and never stops the rest. A 'competition' document sets the series and tie-breaks of its file or, if alone there, of its folder."
        ),
        (
            "cuatrola batch hands/league --by player",
            "cuatrola batch hands/tournament",
            "cuatrola batch hands/league --csv standings.csv --html season.html",
        ),
    ),
    "draw": Help(
        later("Draw the next stage of a competition."),
        later(
            "Looks at the FOLDER's 'competition' and its results, and writes the groups, the next knock-out round or the next match day there, as a sheet to fill in. It never overwrites."
        ),
        ("cuatrola draw hands/sign-up --seed 7",),
    ),
    "deal": Help(
        later("Print seeded deals, played hands or matches."),
        later("The output is records that every other command reads."),
        (
            "cuatrola deal --play | cuatrola check -",
            'cuatrola deal --seed 7 --makeable cuatrola --give "Norte=AO 3O"',
        ),
    ),
    "rules": Help(
        later("Show the rules in force."),
        later("With a FILE, the rules of its first record."),
        ("cuatrola rules --rule quintola=true",),
    ),
}

# By parameter name, or by "command.name" where a command gives it another meaning.
OPTIONS = {
    "help": later("Show this help."),
    "version": later("Show the version, and whether the search is compiled."),
    "lang": later("Language: en, es or gl."),
    "overrides": later("Set a house rule, over the record's. May be repeated."),
    "as_json": later("Print JSON, one line for each result."),
    "number": later("Only hand N of a match."),
    "after": later("Start after N recorded cards."),
    "bid": later("Solve the deal under another bid, such as 'Norte solo' or 'none'."),
    "took_last": later("This pair took the last trick, or did not."),
    "cantes": later("A cante by this pair: 20, 40, or a suit with --trump. May be repeated."),
    "their_cantes": later("A cante by the other pair."),
    "count.trump": later("The trump suit, to value cantes given by suit."),
    "odds.trump": later("The card that the dealer showed."),
    "renuncio.trump": later("The trump suit."),
    "on_table": later("The cards of the trick before this one, from the lead."),
    "renuncio.played": later("The card in question."),
    "held": later("Other cards that were in that hand then, such as those played later."),
    "nothing_else": later("--held is the whole rest of the hand."),
    "renuncio.player": later("Who played it, to be named in the answer."),
    "seat": later("Your place in the bidding: 1 is the mano."),
    "player": later("Take this player's cards from the record."),
    "review.player": later("Judge only this player's choices."),
    "drill.player": later("Set only this player's mistakes."),
    "summary": later("One report over all the hands: by kind of choice, and by week."),
    "drill.count": later("How many problems; by default 5."),
    "drill.seed": later("The same seed gives the same problems."),
    "chart": later("Show which hands to bid, in a dozen rules."),
    "odds.html": later("With --chart, also write a page to print."),
    "marker": later("The marker, your pair first, like 4-3."),
    "played": later("In a match of fixed length, the hands already played."),
    "bids": later("The calls before yours, from the mano, like pass,solo."),
    "face_up": later("Give only the figures with all cards face up."),
    "exact": later("Solve every layout face up, however long it takes."),
    "samples": later("Try a seeded sample of N layouts."),
    "players": later("The four players, in turn order."),
    "lan": later("Let in the phones on this Wi-Fi or hotspot."),
    "port": later("The port; by default 8420, and 0 picks a free one."),
    "new_keys": later("Make new links, so that the old ones stop working."),
    "serve.as_json": later("Print the links as one line of JSON."),
    "dealer": later("Who deals first; by default the last player."),
    "group": later("The group that this match belongs to, in a competition."),
    "round": later("The round that this match belongs to, like 'final'."),
    "level": later("How well the house plays: beginner, club or expert (the default)."),
    "play.seed": later("The same seed and choices give the same match."),
    "play.players": later("The four players, in turn order. You are the first."),
    "source": later("Replay a real deal from this record, which is never changed."),
    "match": later("With --from, the record's place in a file of several."),
    "play.number": later("With --from, the hand to replay."),
    "play.player": later("With --from, the player whose seat you take."),
    "html": later("Also write a web page to share."),
    "by": later("Standings by pair (the default) or by player."),
    "analyse": later("Solve every hand whose cards are known."),
    "standings": later("Print the standings as JSON."),
    "text": later("Print the standings as plain text, for a chat message."),
    "form": later("The kind of sheet to write; by default xlsx."),
    "draw.redo": later("Draw the last stage again, if it has no result yet."),
    "draw.without": later("Leave a player out of this match day; may be repeated."),
    "draw.seed": later("The same seed gives the same draw."),
    "csv": later("Write the standings for a spreadsheet."),
    "per_hand": later("With --csv, write a row for each hand."),
    "jobs": later("Use N processes; by default, one for each core."),
    "count": later("How many deals, or matches."),
    "seed": later("The same seed gives the same deals."),
    "deal.trump": later("The card shown, or only its suit."),
    "give": later("Fix some of a player's cards, like 'Norte=AO 3O'. May be repeated."),
    "makeable": later("Only deals where this bid can be made, like 'cuatrola' or 'Sur solo'."),
    "play": later("Bid and play each hand, legally but not well."),
    "matches": later("Play whole matches."),
    "solo": later("The hand was a Solo, with three cards to a trick."),
}
# What stands for a value in a usage line.
PLACEHOLDERS = {
    "OPTIONS": later("OPTIONS"),
    "COMMAND": later("COMMAND"),
    "ARGS": later("ARGS"),
    "FILE": later("FILE"),
    "PATH": later("PATH"),
    "FOLDER": later("FOLDER"),
    "CARD": later("CARD"),
    "CARDS": later("CARDS"),
    "SUIT": later("SUIT"),
    "NAME": later("NAME"),
    "BID": later("BID"),
    "CALLS": later("CALLS"),
    "LEVEL": later("LEVEL"),
    "RECORD": later("RECORD"),
    "KEY": later("KEY"),
    "VALUE": later("VALUE"),
    "LANG": later("LANG"),
    "pair": later("pair"),
    "player": later("player"),
}
EXAMPLES = later("Examples")
GROUPS = {
    later("At the table"): ("serve", "table", "score", "rules"),
    later("Disputes"): ("renuncio", "count", "check", "solve"),
    later("Learning"): ("play", "drill", "odds", "advise", "review", "deal"),
    later("The club"): ("batch", "draw"),
}
STOPPED = later("Stopped.")
BY_WANTED = later("use pair or player")
LANGUAGE_WANTED = later("use en, es or gl")


def placeholder(english: str) -> str:
    # A word that is no placeholder, like the D of A,B,C,D, may be some other message.
    return re.sub(r"\w+", lambda word: _(word[0]) if word[0] in PLACEHOLDERS else word[0], english)


def number_wanted(text: str, least: int, most: int | None) -> str:
    if most is None:
        return _("'{text}' is not a whole number of {least} or more").format(text=text, least=least)
    return _("'{text}' is not a whole number from {least} to {most}").format(
        text=text, least=least, most=most
    )


def word_wanted(choices: tuple[str, ...]) -> str:
    return _("use {choices}").format(choices=one_of(choices))


def version_line(version: str, compiled: bool) -> str:
    if compiled:
        search = _("compiled search")
        return f"cuatrola {version} ({search})"
    search = _("interpreted search")
    remedy = _(
        "Advice is slower and stands on smaller samples. For the fast search, add Python's header files (on Linux, a package like python3-dev) and install cuatrola again with 'pip install --force-reinstall --no-cache-dir'."
    )
    return f"cuatrola {version} ({search})\n{remedy}"


# Click words these itself; they are listed so that our catalogues translate them.
CLICK_MESSAGES = (
    later("Usage:"),
    later("Options"),
    later("Aborted!"),
    later("Error: {message}"),
    later("Try '{command} {option}' for help."),
    later("Invalid value for {param_hint}: {message}"),
    later("Missing argument"),
    later("Missing option"),
    later("Missing command."),
    later("No such command {name!r}."),
    later("No such option {name!r}."),
    later("Option {name!r} does not take a value."),
    later_plural(
        "Option {name!r} requires an argument.", "Option {name!r} requires {nargs} arguments."
    ),
    later_plural("Did you mean {possibility}?", "(Did you mean one of: {possibilities}?)"),
    later_plural(
        "Got unexpected extra argument ({args})", "Got unexpected extra arguments ({args})"
    ),
)
