# Every feature of templates, for the tests in Python and in C, and for the fuzzers.
language: en
rules:
  turn: (turn|switch)
  thing: "[the] {name}"
  here: (here|in here)
concepts:
  name:
    preferred: true
    closed: true
    values:
      - {in: "desk lamp[s]|reading light", out: Desk Lamp, context: {domain: light, area: Study}}
      - {in: side door, out: Side Door, context: {domain: lock}}
    samples:
      - {in: lantern|spotlight, context: {domain: light}}
  area: {values: [Study, Kitchen, Living Room], closed: true}
  percent: {range: {from: 0, to: 100, step: 5}}
  less: {range: {from: 1, to: 50, multiplier: -1, words: false}}
  degrees: {range: {from: -10, to: 40, fractions: halves}}
  level:
    values: [{in: "(max|maximum)", out: 100}, {in: lowest, out: 0.5}, {in: secret, out: "007"}]
  flag:
    values: [{in: enable, out: true}, {in: disable, out: false}]
  kind:
    values: [{in: "blind[s]", out: [blind, shade]}]
  words: {wildcard: true}
intents:
  TurnOn:
    templates:
      - sentences: ["<turn> on <thing> [in the {area}]", "<turn> <thing> on"]
        requires_context: {domain: [light, fan]}
        response: Turned on {{ slots.name }}
        metadata: {kind: named, rank: 2}
      - sentences: lock <thing>
        requires_context: {domain: lock}
      - sentences: ["<turn> on the {area}[ ]light[s]"]
        slots: {domain: light}
      - sentences: ["<turn> on the lights [<here>]"]
        slots: {domain: light}
        requires_context: {area: {slot: true}}
  TurnOff:
    templates:
      - sentences: <turn> off <thing>
        excludes_context: {domain: lock}
      - sentences: unlock <thing>
        requires_context: {domain: lock}
      - sentences: close the {kind}
        slots: {domain: cover, gently: true, speed: 3}
  Dim:
    templates:
      - set <thing> to ({percent:brightness}[ ][%|percent]|{level:brightness})
      - dim <thing> by {less:step}
      - "{flag:enabled} {@kind} number {1..9:channel}"
  Heat:
    templates: ["heat to {degrees:temperature}[ ](°|degrees)"]
  Move:
    templates:
      - sentences: take <thing> to the {area}
        ignores_context: area
  Play:
    templates:
      - play {words:query} [on <thing>]
      - "{words:query}list"
  News:
    templates:
      - sentences: play the {words:topic} news
      - sentences: "{words:topic} urgently"
        priority: 1
