# Ana led an ace before drawing trumps. `cuatrola solve` shows the winning leads.
players: [Ana, Brais, Carme, Diego]
dealer: Diego
trump: SC
bid: Ana cuatrola
deal:
  Ana: AO 3O AC 3C AB
  Brais: RO CO CC CE RB
  Carme: SO RC RE SE SB
  Diego: SC AE 3E 3B CB
tricks:        # play may stop once the bid is decided
  - AO RO SC
