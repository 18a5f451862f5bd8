# The sentences are model-written.
language: en
concepts:
  room: {values: [[living room, lounge], kitchen, bedroom, bathroom, [hall, hallway], [office, study], nursery, dining room]}
  door: {values: [front, back, side, garage, patio]}
  message: {}
  reminder: {}
  music: {}
intents:
  lights_on:
    slots: {room: room}
    examples:
      - turn on the [bedroom](room) lights
      - switch the [hall](room) light on
      - lights on in the [kitchen](room)
      - put the lights on
      - "[bathroom](room) light on"
      - can you switch on the lamp in the [office](room)
      - light up the [living room](room)
      - turn the [nursery](room) light on please
  lights_off:
    slots: {room: room}
    examples:
      - turn off the [bedroom](room) lights
      - switch the [hallway](room) light off
      - lights off in the [lounge](room)
      - turn the lights out
      - "[bathroom](room) light off"
      - can you switch off the lamp in the [study](room)
      - shut off the [kitchen](room) lights
      - turn the [dining room](room) light off please
  set_brightness:
    slots: {room: room, level: percentage}
    examples:
      - dim the [bedroom](room) lights to [20 percent](level)
      - set the brightness to [75%](level)
      - "[kitchen](room) lights to [eighty percent](level)"
      - brighten the [office](room) to [100 percent](level)
      - put the [hall](room) light at [fifty percent](level)
      - change the brightness in the [lounge](room) to [40 percent](level)
      - dim the lights to [ten percent](level)
      - turn the [nursery](room) lamp down to [5 percent](level)
  set_thermostat:
    slots: {room: room, heat: temperature}
    examples:
      - set the thermostat to [20 degrees](heat)
      - heat the [bedroom](room) to [18 degrees](heat)
      - turn the heating up to [22](heat)
      - make it [twenty one degrees](heat) in the [living room](room)
      - turn the heating down to [sixteen](heat)
      - set the [office](room) temperature to [19](heat)
      - "[bathroom](room) heating to [23 degrees](heat)"
      - I want the [nursery](room) at [twenty degrees](heat)
  open_blinds:
    slots: {room: room}
    examples:
      - open the blinds
      - open the [bedroom](room) curtains
      - raise the blinds in the [kitchen](room)
      - "[office](room) blinds up"
      - pull up the [lounge](room) shades
      - can you open the curtains in the [nursery](room)
      - put the blinds up
      - open the [dining room](room) blinds please
  close_blinds:
    slots: {room: room}
    examples:
      - close the blinds
      - shut the [bedroom](room) curtains
      - lower the blinds in the [study](room)
      - "[bathroom](room) blinds down"
      - pull down the [living room](room) shades
      - can you close the curtains in the [nursery](room)
      - put the blinds down
      - close the [kitchen](room) blinds please
  lock_door:
    slots: {door: door}
    examples:
      - lock the [front](door) door
      - lock up
      - lock the doors
      - secure the [back](door) door
      - can you lock the [garage](door)
      - lock the [patio](door) door please
      - bolt the [side](door) door
      - I want the [front](door) door locked
  announce:
    slots: {room: room, message: message}
    examples:
      - announce [dinner is ready](message)
      - broadcast [time to get up](message)
      - tell everyone [the taxi is here](message)
      - announce in the [bedroom](room) that [breakfast is on the table](message)
      - make an announcement saying [we leave soon](message)
      - broadcast to the [office](room) [your parcel has arrived](message)
      - tell everyone that [the film is starting](message)
      - say [come downstairs](message) on the [nursery](room) speaker
      - can you announce that [I'm home](message)
  set_reminder:
    slots: {reminder: reminder, when: datetime}
    examples:
      - remind me to [water the plants](reminder)
      - remind me at [6 pm](when) to [feed the cat](reminder)
      - set a reminder to [put the bins out](reminder) [tomorrow](when)
      - remind me [in an hour](when) to [hang up the washing](reminder)
      - add a reminder for [Friday](when) to [pay the cleaner](reminder)
      - remind me that [the plumber is coming](reminder)
      - remind me to [ring Grandma](reminder) [tonight](when)
      - new reminder [buy batteries](reminder)
      - can you remind me [tomorrow at 8](when) about [the school trip](reminder)
  play_music:
    slots: {music: music, room: room}
    examples:
      - play [some jazz](music)
      - play [Abbey Road](music) in the [kitchen](room)
      - put on [my workout playlist](music)
      - I want to listen to [Nina Simone](music)
      - play the song [Yellow by Coldplay](music)
      - stream [rain sounds](music) in the [nursery](room)
      - can you play [the latest Adele album](music)
      - in the [lounge](room) play [piano music](music)
  get_temperature:
    slots: {room: room}
    examples:
      - what's the temperature in the [bedroom](room)
      - how warm is it in the [nursery](room)
      - how cold is the [office](room)
      - tell me the temperature inside
      - check the [living room](room) temperature
      - how many degrees is it in here
      - what is the indoor temperature
      - how hot is it in the [kitchen](room)
  lock_status:
    slots: {door: door}
    examples:
      - is the [front](door) door locked
      - are the doors locked
      - did I lock the [back](door) door
      - check the lock on the [garage](door)
      - is the [patio](door) door unlocked
      - which doors are unlocked
      - tell me if the [side](door) door is locked
      - what's the status of the locks
