rules:
  holiday:
    - "(mother's day|mothering sunday) -> easter=1, days=-21"
    - "(bonfire night|guy fawkes [night]) -> month=11, day=5"
