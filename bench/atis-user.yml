# The user-info dictionary of Shen et al. 2018, section 5.1, for ATIS.
user_info:
  location: {kind: place, slots: ["*loc*"], near: ["fromloc.city_name"]}
  depart_period: {kind: period, slots: ["*time*"], near: ["depart_time.*time", "depart_time.period_of_day"]}
  arrive_period: {kind: period, slots: ["*time*"], near: ["arrive_time.*time", "arrive_time.period_of_day"]}
