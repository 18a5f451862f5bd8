"""A small assistant, for the tests of several commands and of dialogue. It is model-written."""

from datetime import datetime

from pyslu import Quantity

CLOCK = datetime(2027, 3, 9, 10)  # a Tuesday

ENGLISH = """
language: en
concepts:
  room: {values: [kitchen, hall, bedroom, living room], closed: true}
  city: [Boston, Denver, Paris, London]
  appliance: [oven, hob, grill]
  topping: [ham, cheese, olives]
  song: [jazz, Simon and Garfunkel, No Scrubs]
  contact: {values: [Ann, Bo, Maria, [John Smith, John], [John Doe, John]]}
intents:
  lights_on:
    slots: {room: {concept: room, required: true}}
    examples: ["turn on the [kitchen](room) lights", "switch the [hall](room) light on", "lights on in the [bedroom](room)", turn on the lights, put the light on, "[kitchen](room) lights on"]
  lights_off:
    slots: {room: {concept: room, required: true}}
    examples: ["turn off the [kitchen](room) lights", "switch the [hall](room) light off", "lights off in the [bedroom](room)", turn off the lights, put the light out, "[kitchen](room) lights off"]
  open_blinds:
    slots: {room: room}
    examples: ["open the [kitchen](room) blinds", open the blinds, "raise the blinds in the [hall](room)", blinds up]
  close_blinds:
    slots: {room: room}
    examples: ["close the [kitchen](room) blinds", close the blinds, "lower the blinds in the [hall](room)", blinds down]
  call:
    slots: {contact: {concept: contact, required: true}}
    examples: ["call [Ann](contact)", "phone [Bo](contact)", "ring [Maria](contact)", make a call, "give [Ann](contact) a call"]
  message:
    slots: {contact: {concept: contact, required: true}, body: {concept: text, required: true}}
    examples: ["text [Ann](contact) [I am late](body)", "send a message to [Bo](contact) saying [see you soon](body)", "tell [Maria](contact) that [dinner is ready](body)", send a message, "send a text to [Bo](contact)", "text [Maria](contact)"]
  alarm:
    slots: {when: {concept: datetime, required: true}}
    examples: ["set an alarm for [3 pm](when)", "set an alarm for [tomorrow at 2 pm](when)", set an alarm, "alarm [in ten minutes](when)", "new alarm at [noon](when)"]
  timer:
    slots: {length: {concept: duration, required: true, max: 7200}}
    examples: ["set a timer for [ten minutes](length)", start a timer, "timer for [30 seconds](length)", "count down [one hour](length)"]
  pay:
    slots: {contact: {concept: contact, required: true}, amount: {concept: money, required: true}, sure: {concept: yes_no, required: true}}
    examples: ["pay [Ann](contact) [20 euros](amount)", "send [$5](amount) to [Bo](contact)", make a payment, "transfer [ten pounds](amount) to [Maria](contact)", "pay [Bo](contact)"]
  fly:
    slots: {origin: {concept: city, required: true}, destination: {concept: city, required: true}, day: date}
    examples: ["book a flight from [Boston](origin) to [Denver](destination)", "fly to [Paris](destination)", "a flight from [London](origin)", book a flight, "fly from [Paris](origin) to [London](destination) on [friday](day)", "I need a flight to [Boston](destination) [tomorrow](day)"]
  switch_on:
    slots: {appliance: appliance}
    examples: ["turn on the [oven](appliance)", "switch the [hob](appliance) on", "start the [grill](appliance)", "turn the [grill](appliance) on"]
  switch_off:
    slots: {appliance: appliance}
    examples: ["turn off the [oven](appliance)", "switch the [hob](appliance) off", "stop the [grill](appliance)", "turn the [grill](appliance) off"]
  heat:
    slots: {room: room, level: temperature}
    examples: ["set the [hall](room) to [20 degrees](level)", "heat the [kitchen](room) to [18](level)", "make it [21](level)", "set the heating to [19](level)"]
    templates: ["thermostat {level} in the {room}"]
  play:
    slots: {song: song}
    examples: ["play [jazz](song)", "play some [jazz](song)", "put on [Blue Train](song)", "play [Abbey Road](song)", "I want to hear [Kind of Blue](song)"]
  pizza:
    slots: {topping: {concept: topping, repeat: true}}
    examples: ["a pizza with [ham](topping)", "order a pizza with [cheese](topping)", "I want an [olives](topping) pizza"]
  remind:
    slots: {task: text}
    examples: ["remind me to [feed the cat](task)", "remind me to [buy some milk](task)", "add a reminder to [book the vet](task)"]
"""
CHINESE = """
language: zh
concepts:
  room: [客厅, 卧室, 书房]
  device: [电视, 空调, 风扇]
intents:
  turn_on:
    slots: {room: room, device: {concept: device, required: true}}
    examples: ["打开[电视](device)", "把[空调](device)打开", "打开[客厅](room)的[风扇](device)", "开一下[卧室](room)的[空调](device)", 开机]
  turn_off:
    slots: {room: room, device: {concept: device, required: true}}
    examples: ["关掉[电视](device)", "把[空调](device)关了", "关闭[客厅](room)的[风扇](device)", "关一下[卧室](room)的[空调](device)", 关机]
  heat:
    slots: {room: room, level: temperature}
    examples: ["温度调到[26度](level)", "把[卧室](room)调到[二十四度](level)", "[客厅](room)温度设为[20度](level)"]
  louder: [大声一点, 声音大一点, 调大音量]
  reset:
    slots: {sure: {concept: yes_no, required: true}}
    examples: [恢复出厂设置, 重置设备, 清除所有设置]
"""


def _shown(value):
    return f"{value.value} {value.unit}".strip() if isinstance(value, Quantity) else str(value)


def brief(frame):
    """Such as "call(Ann)", or the reason for a refusal. An unresolved value has a question mark."""
    values = (_shown(slot.value) + "?" * (not slot.resolved) for slot in frame.slots)
    return f"{frame.intent}({', '.join(values)})" if frame.intent else frame.reason
