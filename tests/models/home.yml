# A little of everything, for the tiny models in v1/. The sentences are model-written.
language: en
concepts:
  room: {values: [kitchen, [living room, lounge], "captain's cabin", room 3, attic]}
  road: {values: [Élm's Road, Station Road], closed: true}
  address: {rules: ["{number} {road}"]}
  town: {values: [Oslo, Bergen, Trondheim, Stavanger]}
  place: {rules: ["{address}", "{road}", "{town}"]}
  ticket: {pattern: '[A-Z]{2}\d{4}'}
user_info:
  location: {kind: place, slots: [route.*], near: route.origin}
  period: {kind: period, slots: [when], near: when}
intents:
  heat:
    slots: {room: room, level: temperature, when: datetime}
    examples:
      - set the [kitchen](room) to [21 degrees](level)
      - heat the [attic](room) [tomorrow at 7 am](when)
      - make it [19](level) in the [lounge](room)
      - warm up the [living room](room) [tonight](when)
    templates:
      - "(heat|warm) [up] the {room} ([to {level}]; [{when}])"
  travel:
    slots: {route: {origin: place, destination: place}, when: datetime, ticket: ticket}
    examples:
      - go from [Oslo](route.origin) to [Bergen](route.destination)
      - take me to [12 Station Road](route.destination) [at noon](when)
      - how do I get to [Trondheim](route.destination) from [Stavanger](route.origin)
      - go to [Bergen](route.destination) with ticket [AB1234](ticket)
  remind:
    templates:
      - "remind me to {task}"
out_of_scope:
  - what a lovely day
