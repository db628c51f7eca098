# A Solo: the bidder's partner sits out, so tricks have three cards.
players: [Ana, Brais, Carme, Diego]
dealer: Diego
trump: SO
bids: [solo, paso, paso, paso]  # from the mano; or only `bid: Ana solo`
deal:                           # three hands give the fourth
  Ana: AO 3O CC SC AB
  Brais: RC 3E RE CE 3B
  Diego: RO SO AC AE CB
tricks:
  - CC RC AC
  - AE AO RE
  - 3O 3E SO
  - SC 3B RO
  - CB AB CE
cantes:
  - {trick: 1, player: Brais, suit: espadas}  # defenders may sing
