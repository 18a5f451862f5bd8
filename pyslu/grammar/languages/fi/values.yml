compounds: [n]
