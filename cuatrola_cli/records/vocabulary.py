"""Every word that a user may type, in English, Spanish and Galician."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

LANGUAGES = ("en", "es", "gl")

# word: (other English spellings, Spanish, Galician). The first of each is the usual one.
WORDS: dict[str, tuple[str, str, str]] = {
    # Keys of a match
    "version": ("", "versión", "versión"),
    "name": ("", "nombre", "nome"),
    "date": ("", "fecha", "data"),
    "note": ("", "nota", "nota"),
    "players": ("", "jugadores", "xogadores"),
    "rules": ("", "reglas", "regras"),
    "hands": ("", "manos", "mans"),
    "start": ("", "inicio", "inicio comezo"),
    "result": ("", "resultado", "resultado"),
    # Keys of a hand
    "dealer": ("", "repartidor reparte da", "repartidor reparte dá"),
    "trump": ("", "triunfo pinta", "trunfo pinta"),
    "deal": ("", "reparto", "reparto"),
    "bid": ("", "apuesta", "aposta"),
    "bids": ("", "apuestas", "apostas"),
    "tricks": ("", "bazas", "bazas"),
    "cantes": ("", "cantes", "cantes"),
    "trick": ("", "baza", "baza"),
    "player": ("", "jugador", "xogador"),
    "suit": ("", "palo", "pau"),
    "winner": ("", "ganador", "gañador"),
    "points": ("", "puntos", "puntos"),
    "made": ("", "hecha hecho cumplida", "feita feito cumprida"),
    "sweep": ("", "capote", "capote"),
    "void": ("", "nula nulo anulada", "nula nulo anulada"),
    "renuncio": ("", "renuncio", "renuncio"),
    "won": ("", "ganadas montones", "gañadas montóns"),
    "last": ("", "última últimas", "última últimas derradeira"),
    "left": ("", "restantes quedan", "restantes quedan"),
    "leader": ("", "sale salida", "sae saída"),
    "so_far": ("", "hasta_ahora", "ata_agora"),
    "sung": ("", "cantados cantado", "cantados cantado"),
    "swap": ("", "cambio", "cambio troco"),
    # House rules and their values
    "target": ("", "meta objetivo", "meta obxectivo"),
    "fixed_hands": ("", "manos_fijas", "mans_fixas"),
    "tie": ("", "empate", "empate"),
    "partner_sits_out": ("", "compañero_no_juega", "compañeiro_non_xoga"),
    "first_lead": ("", "primera_salida", "primeira_saída"),
    "beat_after_ruff": ("", "montar_tras_fallo", "montar_tras_fallo"),
    "undertrump": ("", "fallar_por_debajo", "fallar_por_baixo"),
    "mano": ("", "mano", "man"),
    "nobody": ("", "nadie", "ninguén"),
    "last_trick": ("", "última_baza", "última_baza derradeira_baza"),
    "always": ("", "siempre", "sempre"),
    "solo_only": ("", "solo_en_solo", "só_no_solo"),
    "bidder": ("", "apostante", "apostante"),
    "forfeit": ("", "pierde", "perde"),
    "after_dealer": ("", "tras_repartidor", "tras_repartidor"),
    "before_dealer": ("", "antes_del_repartidor", "antes_do_repartidor"),
    "true": ("yes y", "sí verdadero s", "si verdadeiro s"),
    "false": ("no n", "no falso", "non falso"),
    "none": ("", "ninguno ninguna", "ningún ningunha"),
    # Bids
    "pass": ("", "paso pasa", "paso pasa"),
    "solo": ("", "solo", "solo só"),
    "cuatrola": ("", "cuatrola", "cuatrola catrola"),
    "quintola": ("", "quintola", "quintola"),
    # Lines at the table
    "wins": (
        "won win made",
        "gana ganan ganado ganada hecho hecha",
        "gaña gañan gañado gañada feito feita",
    ),
    "loses": ("lost lose failed", "pierde perdido perdida", "perde perdido perdida"),
    "undo": ("", "deshacer", "desfacer"),
    "redo": ("", "rehacer", "refacer"),
    "fix": ("", "corregir", "corrixir"),
    "show": ("", "ver mostrar", "ver amosar"),
    "new": ("", "nueva", "nova"),
    "partners": ("", "pareja parejas", "parella parellas"),
    "pair": ("", "pareja", "parella"),
    "count": ("", "contar", "contar"),
    "cards": ("", "cartas", "cartas"),
    "done": ("", "fin", "fin"),
    "cancel": ("", "cancelar", "cancelar"),
    "help": ("?", "ayuda", "axuda"),
    "quit": ("exit", "salir", "saír"),
    # Cards
    "ace": ("", "as", "ás"),
    "three": ("", "tres", "tres"),
    "king": ("", "rey", "rei"),
    "knight": ("", "caballo", "cabalo"),
    "jack": ("", "sota", "sota"),
    "oros": ("coins", "oros oro", "ouros ouro"),
    "copas": ("cups", "copas copa", "copas copa"),
    "espadas": ("swords", "espadas espada", "espadas espada"),
    "bastos": ("clubs", "bastos basto", "bastos basto"),
}


def _fold(text: str) -> str:
    if not text.isascii():
        # Marks are accents; format characters are invisible and come with pasted text.
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return " ".join(text.casefold().split())


_fold_short = lru_cache(maxsize=4096)(_fold)


def fold(text: str) -> str:
    """Text without the differences that never matter: case, accents and spacing."""
    return _fold_short(text) if len(text) < 40 else _fold(text)


def spellings(word: str) -> list[str]:
    return list(dict.fromkeys([word, *" ".join(WORDS[word]).split()]))


def usual_spelling(word: str, language: str) -> str:
    if language == "en" or word not in WORDS:
        return word
    return WORDS[word][LANGUAGES.index(language)].split()[0]


def nearest(typed: str, candidates: Iterable[str]) -> str | None:
    import difflib  # only errors need it, and it is slow to import

    by_folded = {fold(candidate): candidate for candidate in candidates}
    close = difflib.get_close_matches(fold(typed)[:50], by_folded, n=1)
    return by_folded[close[0]] if close else None


class Words:
    """The words that are allowed in one place, however they are spelled."""

    def __init__(self, *words: str) -> None:
        self.words = words
        self._meanings = {fold(typed): word for word in words for typed in spellings(word)}

    def find(self, typed: str) -> str | None:
        meanings = self._meanings
        return meanings.get(typed) or meanings.get(fold(typed).replace(" ", "_").replace("-", "_"))

    def nearest(self, typed: str) -> str | None:
        return nearest(typed, (spelling for word in self.words for spelling in spellings(word)))
