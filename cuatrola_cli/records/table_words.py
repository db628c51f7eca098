"""The words that are typed at the table.

Each has its other English spellings, its Spanish ones and its Galician ones. The first of a
language is the one that the product writes, and `_` joins the words of a phrase.
"""

TABLE_WORDS: dict[str, tuple[str, str, str]] = {
    "wins": (
        "won win made",
        "gana ganan ganado ganada hecho hecha",
        "gaña gañan gañado gañada feito feita",
    ),
    "loses": ("lost lose failed", "pierde perdido perdida", "perde perdido perdida"),
    "undo": ("", "deshacer deshaz", "desfacer desfai"),
    "redo": ("", "rehacer", "refacer"),
    "fix": ("", "corregir", "corrixir"),
    "show": ("", "ver mostrar", "ver amosar"),
    "new": ("rematch", "nueva revancha", "nova revancha"),
    "partners": ("", "pareja parejas", "parella parellas"),
    "pair": ("", "pareja", "parella"),
    "count": ("", "contar", "contar"),
    "cards": ("", "cartas", "cartas"),
    "dispute": ("", "disputa duda", "disputa dúbida"),
    "could": (
        "could_it_be_made could_it_have_been_made",
        "podía se_podía se_podía_hacer",
        "podíase podíase_facer",
    ),
    "card": ("", "carta", "carta"),
    "cante": ("", "cante", "cante"),
    "dont_know": ("unknown", "no_sé no_lo_sé ni_idea", "non_sei non_o_sei nin_idea"),
    "done": ("", "fin", "fin"),
    "cancel": ("", "cancelar", "cancelar"),
    "help": ("?", "ayuda", "axuda"),
    "quit": ("exit", "salir", "saír"),
    # Words of spoken lines. They stay apart from those above, which come before a name's start.
    "us": ("we ours", "nosotros nosotras nuestro nuestra", "nós nosoutros nosoutras noso nosa"),
    "them": ("they theirs", "ellos ellas", "eles elas"),
    "has_won": (
        "take takes took",
        "ganó ganaron ganados ganadas vence vencen venció vencieron",
        "gañou gañaron gañados gañadas vence vencen venceu venceron",
    ),
    "has_lost": ("", "perdió pierden perdieron", "perdeu perden perderon"),
    "we_won": ("", "ganamos hemos_ganado vencimos", "gañamos vencemos"),
    "we_lost": ("", "perdimos perdemos hemos_perdido", "perdemos"),
    "makes": (
        "make",
        "cumple cumplen cumplió cumplieron cumplido cumplida saca sacó",
        "cumpre cumpren cumpriu cumpriron cumprido cumprida saca sacou",
    ),
    "fails": (
        "fail",
        "falla fallan falló fallaron fallado fallada",
        "falla fallan fallou fallaron",
    ),
    "does": ("did", "hace hacen hizo hicieron comete cometió", "fai fan fixo fixeron cometeu"),
    "calls": (
        "called bid bids plays played goes went",
        "va fue iba juega jugó canta cantó pide pidió apuesta apostó",
        "vai foi ía xoga xogou canta cantou pide pediu aposta apostou",
    ),
    "revokes": ("revoke revoked reneges reneged", "renuncia", "renuncia renunciou"),
    "tied": (
        "draw drawn drew ties",
        "empatan empatamos empataron empatados empatada iguales",
        "empatan empatamos empataron empatados empatada iguais",
    ),
    "misdeal": (
        "misdealt redeal",
        "mal_dada mal_dadas mal_dado mal_repartida mal_repartido dio_mal",
        "mal_dada mal_dadas mal_dado mal_repartida mal_repartido deu_mal",
    ),
    "clean_sweep": ("sweeps swept", "mesa_limpia", "mesa_limpa"),
    "hand": ("point", "mano punto tanto", "man punto tanto"),
    "match": ("game", "partida", "partida"),
    "score": ("marker", "marcador tanteo", "marcador tanteo"),
    "we_stand": ("", "vamos", "imos vamos"),
    "how": ("", "cómo", "como"),
    "deals": ("", "reparte da", "reparte dá"),
    "another": ("", "otra", "outra"),
    "who": ("", "quién", "quen"),
    "enter": ("enters", "entra", "entra"),
    "correct": ("", "corrige", "corrixe"),
    "delete": (
        "remove",
        "borrar borra eliminar quitar quita",
        "borrar borra eliminar quitar quita",
    ),
    "insert": ("", "insertar inserta", "inserir insire"),
}
