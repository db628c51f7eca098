competition:
  name: Torneo de Reyes
  groups: 2
  qualify: 2
  rules: {target: 5}
  entries:
    - Ana y Carmen
    - Luis y Pepe
    - Os Bravos (Brais y Uxía)
    - Rosa y Tomás
    - Eva y Hugo
    - Inés y Xoán
    - Marta y Nuno
