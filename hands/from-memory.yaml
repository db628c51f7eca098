# All that Ana remembers: her five cards, the card shown, and the trick that broke her Cuatrola.
players: [Ana, Luis, Carmen, Pepe]
dealer: Pepe
trump: SC
bid: Ana cuatrola
deal:
  Ana: AC 3C AO 3O AB
tricks:
  - AO x SC  # x is a card that nobody remembers; xO would be "an oro", and Sx "a sota"
