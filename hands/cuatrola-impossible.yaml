# A deal with no tricks: `cuatrola solve` starts from the opening lead.
players: [Ana, Brais, Carme, Diego]
trump: CC      # Diego holds the card shown, so Diego dealt
bid: Ana cuatrola
deal:
  Ana: 3O AC 3C AE AB
  Brais: AO RO RC RB CB
  Carme: CO 3E RE 3B SB
  Diego: SO CC SC CE SE
made: no       # what happened at the table
