"""The words of a match against the house, in the form of `record_words`."""

PLAY_WORDS: dict[str, tuple[str, str, str]] = {
    "hint": ("advice", "pista consejo", "pista consello"),
    "why": ("", "por_qué porqué porque", "por_que porque"),
    "hinted": ("", "con_pista", "con_pista"),
    "taken_back": ("", "deshechas", "desfeitas"),
    "auto": ("", "auto", "auto"),
    "i_play": ("play lead", "juego tiro echo voy pido apuesto", "xogo tiro boto vou pido aposto"),
    "i_sing": ("sing", "canto cantar", "canto cantar"),
}
