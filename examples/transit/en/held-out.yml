# Held-out sentences, model-written.
intents:
  ShowRoute:
    - how can I get from [Yu Garden](route.origin) to [Hongqiao Airport](route.destination)
    - how can I get from [Xujiahui](route.origin) to [Century Park](route.destination)
    - could you tell me the way to [the railway station](route.destination) from [200 Huaihai Road](route.origin)
    - could you tell me the way to [the zoo](route.destination) from [Yu Garden](route.origin)
    - uh how do I get to [Hongqiao Airport](route.destination) by [subway](route.transport_type)
    - uh how do I get to [the People's Square](route.destination) by [subway](route.transport_type)
    - from [88 Century Avenue](route.origin) to [Lujiazui](route.destination) please
    - from [Hongqiao Airport](route.origin) to [Jiao Tong University](route.destination) please
    - I would like to travel to [Jing'an Temple](route.destination)
    - I would like to travel to [the railway station](route.destination)
    - what [subway](route.transport_type) should I take from [88 Century Avenue](route.origin) to [Xujiahui](route.destination)
    - what [taxi](route.transport_type) should I take from [88 Century Avenue](route.origin) to [Hongqiao Airport](route.destination)
  ShowFare:
    - what is the fare from [Jiao Tong University](route.origin) to [the Bund](route.destination)
    - what is the fare from [Century Park](route.origin) to [Jiao Tong University](route.destination)
    - how much is a ticket on [route 71](line)
    - how much is a ticket on [bus 20](line)
    - what does it cost to get to [Nanjing Road](route.destination) by [bus](route.transport_type)
    - what does it cost to get to [Nanjing Road](route.destination) by [subway](route.transport_type)
  ShowRouteTime:
    - how long does it take to get to [Nanjing Road](route.destination)
    - how long does it take to get to [the zoo](route.destination)
    - how long will I need from [1954 Huashan Road](route.origin) to [Sichuan Road](route.destination) by [ferry](route.transport_type)
    - how long will I need from [Yu Garden](route.origin) to [1954 Huashan Road](route.destination) by [ferry](route.transport_type)
    - how much time is it to [Jing'an Temple](route.destination)
  ListStop:
    - what are the stops of [bus number forty four](line)
    - what are the stops of [bus 926](line)
    - which stations does [bus 20](line) pass
    - which stations does [line ten](line) pass
    - where does um [bus 926](line) stop
    - where does um [line ten](line) stop
  ListLine:
    - which lines stop at [200 Huaihai Road](place)
    - which lines stop at [Jiao Tong University](place)
    - what routes go past [Sichuan Road](place)
    - what routes go past [88 Century Avenue](place)
    - are there any lines at [200 Huaihai Road](place)
    - are there any lines at [Jiao Tong University](place)
  ShowFirstLast:
    - when is the last departure of [route 71](line)
    - when is the last departure of [bus number forty four](line)
    - what time does [bus 926](line) start on [tomorrow](day)
    - what time does [line ten](line) start on [Friday](day)
    - when does the first [bus 926](line) leave
    - when does the first [route 71](line) leave
  ShowFrequency:
    - how often does [bus 20](line) run
    - how often does [line 2](line) run
    - does [line ten](line) come often on [tomorrow](day)
    - does [bus number forty four](line) come often on [today](day)
    - what is the frequency of [line ten](line)
  FindStop:
    - where is the closest station to [the People's Square](place)
    - where is the closest station to [Sichuan Road](place)
    - which stop is near [the zoo](place)
    - which stop is near [Lujiazui](place)
    - I am looking for a stop around [Century Park](place)
    - I am looking for a stop around [200 Huaihai Road](place)
  ShowTransfer:
    - where do I transfer from [Sichuan Road](route.origin) to [1954 Huashan Road](route.destination)
    - where do I transfer from [200 Huaihai Road](route.origin) to [Xujiahui](route.destination)
    - do I need to change to reach [Xujiahui](route.destination)
    - do I need to change to reach [Sichuan Road](route.destination)
    - how many changes from [Nanjing Road](route.origin) to [the Bund](route.destination)
    - how many changes from [the People's Square](route.origin) to [Jing'an Temple](route.destination)
  ShowDistance:
    - how far is [88 Century Avenue](route.destination) from [Century Park](route.origin)
    - how far is [1954 Huashan Road](route.destination) from [the Bund](route.origin)
    - what is the distance to [the zoo](route.destination)
    - what is the distance to [Nanjing Road](route.destination)
    - how many kilometres is it from [Hongqiao Airport](route.origin) to [Jiao Tong University](route.destination)
    - how many kilometres is it from [Lujiazui](route.origin) to [88 Century Avenue](route.destination)
