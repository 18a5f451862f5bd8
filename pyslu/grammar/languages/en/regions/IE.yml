rules:
  holiday:
    - "(mother's day|mothering sunday) -> easter=1, days=-21"
