# The lists that Home Assistant supplies, and the usual wildcards of its sentences. The samples are
# model-written. They stand in for a home's own names in training, and no model keeps them as values.
concepts:
  name:
    closed: true
    preferred: true
    samples:
      - context: {domain: light}
        in: Desk Lamp|Ceiling Light|Floor Lamp|Porch Light|Reading Light|Chandelier|Night Light|
          Hallway Lights|Spotlights|LED Strip|Bedside Lamp|Pantry Light|Office Light|Den Lamp|
          Porch Lights|Bathroom Light
      - context: {domain: switch}
        in: Coffee Maker|Kettle|Wall Plug|Garden Pump|Space Heater|Fountain|Toaster Socket
      - context: {domain: fan}
        in: Ceiling Fan|Extractor Fan|Desk Fan|Tower Fan|Air Purifier|Attic Fan|Nursery Fan
      - context: {domain: cover}
        in: Patio Blinds|Study Curtains|Garage Door|Roller Shade|Awning|Skylight|Driveway Gate|
          Left Shutter
      - context: {domain: valve}
        in: Water Valve|Main Valve|Gas Valve|Sprinklers|Garden Tap|Drip Line
      - context: {domain: lock}
        in: Side Door|Patio Door|Cellar Lock|Gate Lock|Deadbolt|Shed Door
      - context: {domain: media_player}
        in: Television|Soundbar|Study Speaker|Radio|Stereo|Projector|Den TV|Record Player
      - context: {domain: climate}
        in: Thermostat|Heat Pump|Air Conditioner|Radiator|Floor Heating
      - {context: {domain: vacuum}, in: "Robot Vacuum|Hoover|Dusty|Floor Robot|Sweeper"}
      - {context: {domain: lawn_mower}, in: "Lawn Mower|Mower|Grass Robot"}
      - {context: {domain: scene}, in: "Movie Night|Dinner Time|Relax|Party Mode"}
      - {context: {domain: script}, in: "Good Night|Morning Routine|Feed the Cat|Away Mode"}
      - context: {domain: todo}
        in: Chores|Groceries|Errands|Packing List|Homework|Hardware Store
      - context: {domain: sensor}
        in: Outside Temperature|Humidity|Power Use|Phone Battery|Air Quality
      - context: {domain: binary_sensor}
        in: Mailbox|Motion Sensor|Smoke Alarm|Leak Sensor|Bay Window
      - {context: {domain: person}, in: "Alex|Maria|Grandma|Sam"}
      - {context: {domain: weather}, in: "Forecast|Home Weather|Seaside"}
      - {context: {domain: input_boolean}, in: "Guest Mode|Holiday Mode"}
      - {context: {domain: humidifier}, in: "Humidifier|Dehumidifier"}
  area:
    closed: true
    samples: [Kitchen, Living Room, Bedroom, Office, Bathroom, Hallway, Garage, Dining Room, Den,
              Nursery, Study, Laundry Room, Porch, Garden, Guest Room, Workshop, Lounge]
  floor:
    closed: true
    samples: [Upstairs, Downstairs, Ground Floor, First Floor, Top Floor, Basement, Attic]
  search_query:
    wildcard: true
    samples: [some jazz, the morning news, piano music, my running mix, rain sounds, a bedtime story,
              the blue album, old country songs, classic rock, symphony number five, evening radio]
  shopping_list_item:
    wildcard: true
    samples: &items [bread, oat milk, two lemons, paper towels, olive oil, batteries, cat food, rice,
                     call the dentist, water the plants, pay the rent, book a table, fix the bike]
  todo_list_item: {wildcard: true, samples: *items}
  timer_name:
    wildcard: true
    samples: [pasta, tea, laundry, oven, eggs, workout, nap, green beans]
  timer_command:
    wildcard: true
    samples: [turn off the lights, close the blinds, stop the music, lock the door, start the fan]
  message:
    wildcard: true
    samples: [dinner is ready, we leave in five minutes, come downstairs, the taxi is here, time for bed]
  zone:
    wildcard: true
    samples: [home, work, school, the gym]
