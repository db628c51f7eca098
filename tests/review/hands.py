"""A deal in which Ana's Cuatrola is sound, and is lost if she leads the as de oros."""

PLAYERS = "players: [Ana, Brais, Carme, Diego]\n"
DEAL = (
    "dealer: Diego, trump: SC, deal: {Ana: AO 3O AC 3C AB, Brais: RO CO CC CE RB, Carme: SO RC RE"
    " SE SB, Diego: SC AE 3E 3B CB}"
)
THROWN_AWAY = f"{{{DEAL}, bid: Ana cuatrola, tricks: [AO RO SC]}}"
NOT_BID = f"{{{DEAL}, bids: [paso, paso, paso, paso], tricks: [AC CC RC SC]}}"
MATCH = (
    f"{PLAYERS}rules: {{target: 21}}\nhands:\n- {NOT_BID[:-1]}, winner: Ana}}\n- {THROWN_AWAY}\n"
)
QUICK = ("--samples", 60)
