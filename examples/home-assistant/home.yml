# A small home, for trying a model out. `pyslu wyoming` and `pyslu parse` take it as --home.
entities:
  - {name: Reading Nook Lamp, domain: light, area: Library}
  - {name: Library Light, domain: light, area: Library}
  - {name: Kitchen Ceiling, domain: light, area: Kitchen}
  - {name: Worktop Lights, domain: light, area: Kitchen}
  - {name: Bedroom Light, domain: light, area: Bedroom}
  - {name: Lava Lamp, domain: light, area: Bedroom}
  - {name: Stairway Light, domain: light, area: Hall}
  - {name: Terrace Lantern, domain: light, area: Terrace}
  - {name: Espresso Machine, domain: switch, area: Kitchen}
  - {name: Pond Pump, domain: switch, area: Terrace}
  - {name: Bedroom Fan, domain: fan, area: Bedroom}
  - {name: Cooker Hood, domain: fan, area: Kitchen}
  - {name: Library Blinds, domain: cover, area: Library}
  - {name: Velvet Drapes, domain: cover, area: Bedroom}
  - {name: Carport Door, domain: cover, area: Carport}
  - {name: Irrigation Valve, domain: valve, area: Terrace}
  - {name: Entrance Door, domain: lock, area: Hall}
  - {name: Cellar Padlock, domain: lock, area: Carport}
  - {name: Library Speaker, domain: media_player, area: Library}
  - {name: Big Screen, domain: media_player, area: Lounge}
  - {name: Lounge Thermostat, domain: climate, area: Lounge}
  - {name: Robbie, domain: vacuum, area: Hall}
  - {name: Clipper, domain: lawn_mower, area: Terrace}
  - {name: Cosy Evening, domain: scene}
  - {name: Weekend Jobs, domain: todo}
  - {name: Market List, domain: todo}
  - {name: Terrace Temperature, domain: sensor, area: Terrace}
  - {name: Attic Window, domain: binary_sensor}
  - {name: Village Weather, domain: weather}
  - {name: Noor, domain: person}
areas: [Library, Kitchen, Bedroom, Hall, Terrace, Carport, Lounge]
floors: [Upstairs, Downstairs]
