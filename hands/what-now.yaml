# Ana's own cards and the tricks so far. `cuatrola advise` says what to play now.
players: [Ana, Brais, Carme, Diego]
dealer: Diego
trump: SO
bids: [solo, cuatrola, paso, paso]
deal:
  Ana: RO CO AB 3B RE
