"""The words of the live table, in the form of `record_words`."""

TABLE_WORDS: dict[str, tuple[str, str, str]] = {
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
}
