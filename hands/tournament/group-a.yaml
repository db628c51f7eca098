{group: A, pairs: [Ana y Carmen, Luis y Pepe], results: [5-4, 0-5, 5-4]}
---
{group: A, pairs: [Rosa y Tomás, Eva y Hugo], results: [5-1, 5-3]}
---
{group: A, pairs: [Ana y Carmen, Rosa y Tomás], results: [5-2, 6-4]}
---
{group: A, pairs: [Luis y Pepe, Eva y Hugo], results: [5-0, 5-1]}
---
{group: A, pairs: [Eva y Hugo, Ana y Carmen], results: [5-3, 5-4]}
---
# Rosa and Tomás did not come, so Luis's pair wins.
{group: A, pairs: [Luis y Pepe, Rosa y Tomás], walkover: Luis}
