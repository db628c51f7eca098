competition:
  entries: [Ana y Bea, Ciro y Dani, Eva y Fran, Gil y Hugo, Iria y Julio, Kiko y Lola, Os Bravos (Marta y Nuno)]
  groups: 2
  qualify: 3
