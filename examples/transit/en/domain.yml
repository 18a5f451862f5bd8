# Public transport in Shanghai, after Wu et al. 2006. The sentences are model-written.
language: en

concepts:
  road:
    values: [Huashan Road, [Nanjing Road, nanjing lu], Huaihai Road, Sichuan Road, Century Avenue,
      Hengshan Road, Yan'an Road, Fuzhou Road]
  landmark:
    values: [[People's Square, the People's Square], [the Bund, Waitan], Xujiahui, Yu Garden,
      [Jiao Tong University, Jiaoda], Hongqiao Airport, Pudong Airport, Century Park, Lujiazui,
      [Shanghai Railway Station, the railway station], Jing'an Temple, [Shanghai Zoo, the zoo]]
  address:
    rules: ["{number} {road}"]
  location:
    rules: ["{address}", "{road}", "{landmark}"]
  line:
    rules: ["(bus|line|route) [number] {number}"]
  transport:
    values: [[bus, buses], [metro, subway, underground], [taxi, cab], ferry]

intents:
  ShowRoute:
    slots: {route: {origin: location, destination: location, transport_type: transport}, time: time}
    examples:
      - Please tell me how can I go from [Jiao Tong University](route.origin) to [the People's Square](route.destination) by [subway](route.transport_type)
      - Please tell me how can I go from [1954 Huashan Road](route.origin) to [the People's Square](route.destination) by [bus](route.transport_type)
      - how do I get from [88 Century Avenue](route.origin) to [200 Huaihai Road](route.destination)
      - how do I get from [200 Huaihai Road](route.origin) to [Nanjing Road](route.destination)
      - how do I get to [the Bund](route.destination)
      - how do I get to [the railway station](route.destination)
      - I want to go to [1954 Huashan Road](route.destination) from [1954 Huashan Road](route.origin)
      - I want to go to [the Bund](route.destination) from [Century Park](route.origin)
      - what is the best way to [Jiao Tong University](route.destination) by [bus](route.transport_type)
      - what is the best way to [the railway station](route.destination) by [metro](route.transport_type)
      - I am at [the railway station](route.origin) and need to reach [Sichuan Road](route.destination)
      - I am at [Lujiazui](route.origin) and need to reach [Yu Garden](route.destination)
      - directions to [Jing'an Temple](route.destination)
      - directions to [Lujiazui](route.destination)
      - take me from [Jing'an Temple](route.origin) to [the zoo](route.destination)
      - take me from [Nanjing Road](route.origin) to [Lujiazui](route.destination)
      - which [ferry](route.transport_type) goes to [the railway station](route.destination) from [the zoo](route.origin)
      - which [metro](route.transport_type) goes to [the zoo](route.destination) from [88 Century Avenue](route.origin)
      - I need to be on my way from [Xujiahui](route.origin) to [Lujiazui](route.destination) at [half past six](time)
      - I need to be on my way from [Jiao Tong University](route.origin) to [1954 Huashan Road](route.destination) at [noon](time)
      - starting at [88 Century Avenue](route.origin), how can I reach [Sichuan Road](route.destination)
      - starting at [Jiao Tong University](route.origin), how can I reach [Xujiahui](route.destination)
  ShowFare:
    slots: {route: {origin: location, destination: location, transport_type: transport}, line: line}
    examples:
      - how much is it from [Sichuan Road](route.origin) to [the People's Square](route.destination)
      - how much is it from [88 Century Avenue](route.origin) to [Nanjing Road](route.destination)
      - what is the fare on [route 71](line)
      - what is the fare on [line ten](line)
      - how much does the [bus](route.transport_type) to [Sichuan Road](route.destination) cost
      - how much does the [metro](route.transport_type) to [the railway station](route.destination) cost
      - what do I pay from [Nanjing Road](route.origin) to [Hongqiao Airport](route.destination) by [subway](route.transport_type)
      - what do I pay from [the railway station](route.origin) to [Hongqiao Airport](route.destination) by [subway](route.transport_type)
      - ticket price for [line 2](line)
      - is it expensive to go to [the Bund](route.destination)
      - is it expensive to go to [Yu Garden](route.destination)
  ShowRouteTime:
    slots: {route: {origin: location, destination: location, transport_type: transport}, time: time}
    examples:
      - how long does it take from [200 Huaihai Road](route.origin) to [the Bund](route.destination)
      - how long does it take from [Jing'an Temple](route.origin) to [Sichuan Road](route.destination)
      - how long is the ride to [Century Park](route.destination) by [bus](route.transport_type)
      - how long is the ride to [the People's Square](route.destination) by [subway](route.transport_type)
      - how many minutes from [Century Park](route.origin) to [the zoo](route.destination)
      - how many minutes from [Lujiazui](route.origin) to [88 Century Avenue](route.destination)
      - what is the travel time to [Nanjing Road](route.destination)
      - what is the travel time to [Hongqiao Airport](route.destination)
      - if I leave [88 Century Avenue](route.origin) at [noon](time), when do I reach [Xujiahui](route.destination)
      - if I leave [Century Park](route.origin) at [8 am](time), when do I reach [Yu Garden](route.destination)
  ListStop:
    slots: {place: location, line: line}
    examples:
      - which stops does [route 71](line) make
      - which stops does [bus 926](line) make
      - list the stops of [line ten](line)
      - where does [line ten](line) stop
      - does [bus 926](line) stop at [1954 Huashan Road](place)
      - tell me all stations on [line ten](line)
      - tell me all stations on [route 71](line)
  ListLine:
    slots: {place: location}
    examples:
      - which lines pass [Jiao Tong University](place)
      - which lines pass [Xujiahui](place)
      - what lines stop at [Jiao Tong University](place)
      - what lines stop at [Jing'an Temple](place)
      - which routes serve [Sichuan Road](place)
      - which routes serve [1954 Huashan Road](place)
      - list the lines at [1954 Huashan Road](place)
      - list the lines at [Xujiahui](place)
      - what can I catch at [Century Park](place)
      - what can I catch at [the zoo](place)
  ShowFirstLast:
    slots: {place: location, line: line, day: date}
    examples:
      - when is the first departure of [line ten](line)
      - when is the first departure of [bus 20](line)
      - what time does [bus 20](line) stop running
      - what time does [line ten](line) stop running
      - when is the last [line 2](line) from [Lujiazui](place)
      - when is the last [bus 926](line) from [1954 Huashan Road](place)
      - how late does [bus 926](line) run on [Friday](day)
      - how late does [route 71](line) run on [Sunday](day)
      - how early does [line 2](line) start
      - how early does [bus 20](line) start
  ShowFrequency:
    slots: {line: line, time: time, day: date}
    examples:
      - how often does [route 71](line) come
      - how often does [bus number forty four](line) come
      - how frequent is [bus 20](line) on [Friday](day)
      - how frequent is [route 71](line) on [Sunday](day)
      - what is the interval on [line 2](line)
      - what is the interval on [bus 926](line)
      - how often does [bus number forty four](line) run at [8 am](time)
      - how often does [line ten](line) run at [8 am](time)
      - how long is the wait between departures of [bus number forty four](line)
      - how long is the wait between departures of [line ten](line)
  FindStop:
    slots: {place: location, line: line}
    examples:
      - where is the nearest stop to [Lujiazui](place)
      - where is the nearest stop to [Xujiahui](place)
      - is there a station near [Xujiahui](place)
      - is there a station near [Lujiazui](place)
      - find a stop close to [Hongqiao Airport](place)
      - find a stop close to [Jiao Tong University](place)
      - where can I catch [bus number forty four](line) near [Jiao Tong University](place)
      - where can I catch [line 2](line) near [Yu Garden](place)
      - closest station to [Jing'an Temple](place)
      - closest station to [200 Huaihai Road](place)
  ShowTransfer:
    slots: {route: {origin: location, destination: location, transport_type: transport}}
    examples:
      - where do I change from [88 Century Avenue](route.origin) to [200 Huaihai Road](route.destination)
      - where do I change from [88 Century Avenue](route.origin) to [the People's Square](route.destination)
      - do I have to transfer to get to [Hongqiao Airport](route.destination)
      - do I have to transfer to get to [the People's Square](route.destination)
      - how many transfers between [1954 Huashan Road](route.origin) and [the railway station](route.destination)
      - how many transfers between [88 Century Avenue](route.origin) and [Jiao Tong University](route.destination)
      - where should I change for [Sichuan Road](route.destination)
      - where should I change for [Hongqiao Airport](route.destination)
      - can I get to [Hongqiao Airport](route.destination) by [ferry](route.transport_type) without changing
      - can I get to [Hongqiao Airport](route.destination) by [bus](route.transport_type) without changing
  ShowDistance:
    slots: {route: {origin: location, destination: location}}
    examples:
      - how far is it from [the railway station](route.origin) to [Nanjing Road](route.destination)
      - how far is it from [88 Century Avenue](route.origin) to [the People's Square](route.destination)
      - what is the distance between [Century Park](route.origin) and [Century Park](route.destination)
      - what is the distance between [Century Park](route.origin) and [Jing'an Temple](route.destination)
      - how far away is [Xujiahui](route.destination)
      - how far away is [Nanjing Road](route.destination)
      - how many kilometres to [the Bund](route.destination) from [Nanjing Road](route.origin)
      - how many kilometres to [Century Park](route.destination) from [Hongqiao Airport](route.origin)
      - is [Nanjing Road](route.destination) far from [Hongqiao Airport](route.origin)
      - is [the zoo](route.destination) far from [the railway station](route.origin)
