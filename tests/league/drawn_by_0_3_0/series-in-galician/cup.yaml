competition:
  entries: [Ana y Bea, Ciro y Dani, Eva y Fran, Gil y Hugo, Iria y Julio, Kiko y Lola]
  groups: 2
  qualify: 2
  best_of: 3
