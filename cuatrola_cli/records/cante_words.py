"""The words of a cante as it is said aloud, in the form of `record_words`."""

CANTE_WORDS: dict[str, tuple[str, str, str]] = {
    "twenty": ("", "veinte", "vinte"),
    "forty": ("", "cuarenta", "corenta"),
    "sings": ("sang", "canta cantó", "canta cantou"),
    "trumps": ("", "triunfos", "trunfos"),
}
