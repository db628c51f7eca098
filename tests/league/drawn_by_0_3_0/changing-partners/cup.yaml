competition:
  entries: [Ana, Bea, Ciro, Dani, Eva]
  partners: changing
