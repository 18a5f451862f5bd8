# Flight booking: the source of the demo model. The sentences are model-written.
language: en

concepts:
  city:
    file: cities.txt
  airline:
    values: [Delta, [United, United Airlines], [American Airlines, American], Lufthansa, JetBlue,
      [British Airways, BA], Air France, Southwest, Emirates, KLM, Air Canada, Alaska Airlines]
  cabin:
    values: [[economy, coach, economy class], premium economy, [business, business class], [first, first class]]
  seat:
    values: [window, aisle, middle, exit row]
  flight:
    pattern: '(AA|AC|AF|AS|BA|DL|EK|JB|KL|LH|UA|WN) ?\d{1,4}'

slots:
  origin: city
  destination: city
  departure: datetime
  return: datetime
  passengers: number
  bags: number
  budget: money

user_info:
  location: {kind: place, slots: [origin, destination], near: origin}

intents:
  find_flight:
    examples:
      - flights from [Memphis](origin) to [Beijing](destination)
      - flights from [Washington](origin) to [Denver](destination)
      - show me flights from [Orlando](origin) to [Vancouver](destination) on [Tuesday afternoon](departure)
      - show me flights from [San Francisco](origin) to [Dublin](destination) at [7 am](departure)
      - I need a flight to [Charlotte](destination) from [Berlin](origin)
      - I need a flight to [Atlanta](destination) from [Vancouver](origin)
      - what flights go from [Shanghai](origin) to [San Francisco](destination) on [Saturday at noon](departure)
      - what flights go from [Amsterdam](origin) to [Los Angeles](destination) [this weekend](departure)
      - are there any flights to [Madrid](destination) [the day after tomorrow](departure)
      - are there any flights to [Washington](destination) on [Monday at quarter past nine](departure)
      - find me a flight from [San Francisco](origin) to [Phoenix](destination)
      - find me a flight from [Dublin](origin) to [Sydney](destination)
      - is there a direct flight from [Detroit](origin) to [Los Angeles](destination)
      - is there a direct flight from [Dublin](origin) to [Detroit](destination)
      - I want to fly to [Sydney](destination)
      - I want to fly to [Zürich](destination)
      - I'm looking for a [coach](cabin) flight to [Philadelphia](destination)
      - I'm looking for a [business](cabin) flight to [Atlanta](destination)
      - "[Istanbul](origin) to [Paris](destination) on [Friday](departure)"
      - "[Honolulu](origin) to [Mumbai](destination) at [7 am](departure)"
      - from [Baltimore](origin) to [Nashville](destination) [tomorrow](departure)
      - from [Seoul](origin) to [Sydney](destination) on [Saturday at noon](departure)
      - which flights leave [San Francisco](origin) on [Tuesday afternoon](departure)
      - which flights leave [Mexico City](origin) on [Sunday evening](departure)
      - what does [Air France](airline) fly from [Phoenix](origin) to [Mexico City](destination)
      - what does [Southwest](airline) fly from [Zürich](origin) to [Denver](destination)
      - list all [British Airways](airline) flights to [Cleveland](destination)
      - list all [Delta](airline) flights to [Denver](destination)
      - anything from [San Jose](origin) to [Las Vegas](destination) under [450 euros](budget)
      - anything from [Lisbon](origin) to [Portland](destination) under [450 euros](budget)
      - how can I get to [Pittsburgh](destination) from [Seattle](origin) on [Sunday evening](departure)
      - how can I get to [Barcelona](destination) from [Oakland](origin) on [Monday at quarter past nine](departure)
      - any flights out of [Beijing](origin) on [December 24](departure)
      - any flights out of [Beijing](origin) [tomorrow morning](departure)
      - search for flights to [Toronto](destination) leaving [next week](departure) and coming back on [Sunday](return)
      - search for flights to [Singapore](destination) leaving on [Saturday at noon](departure) and coming back on [June 12th](return)
      - I'd like to see flights departing [London](origin) and arriving in [Sydney](destination)
      - I'd like to see flights departing [New Orleans](origin) and arriving in [Washington](destination)
      - when is the next plane to [Toronto](destination)
      - when is the next plane to [Barcelona](destination)
      - to [Barcelona](destination) from [Cleveland](origin)
      - to [Madrid](destination) from [Hong Kong](origin)
      - options for [3](passengers) people flying to [Dublin](destination) at [7 am](departure)
      - options for [four](passengers) people flying to [Minneapolis](destination) [next Monday](departure)
      - leaving from [Charlotte](origin), going to [San Francisco](destination)
      - leaving from [Singapore](origin), going to [Dublin](destination)
      - what's the earliest flight from [San Francisco](origin) to [Chicago](destination) on [the 12th of March](departure)
      - what's the earliest flight from [São Paulo](origin) to [Charlotte](destination) on [December 24](departure)
      - show flights to [Toronto](destination) for less than [200 dollars](budget)
      - show flights to [Austin](destination) for less than [450 euros](budget)
      - can I fly nonstop from [Portland](origin) to [Paris](destination)
      - can I fly nonstop from [Pittsburgh](origin) to [Sydney](destination)
      - round trip from [Dallas](origin) to [Baltimore](destination) leaving on [Tuesday afternoon](departure) returning on [Sunday](return)
      - round trip from [Philadelphia](origin) to [Madrid](destination) leaving at [7 am](departure) returning on [January 3](return)
      - flights to [Amsterdam](destination)
      - flights to [Tokyo](destination)
      - flights from [Zürich](origin)
      - flights from [Milwaukee](origin)
      - I have to be in [Seattle](destination), what leaves [Memphis](origin) [today](departure)
      - I have to be in [Nashville](destination), what leaves [Atlanta](origin) on [Friday](departure)
      - look up [economy](cabin) seats on [Delta](airline) to [Kansas City](destination)
      - look up [premium economy](cabin) seats on [JetBlue](airline) to [Dubai](destination)
      # The words leave the direction open, so the user's location has to settle it.
      - flights between [Miami](origin) and [Detroit](destination)
      - flights between [London](destination) and [Baltimore](origin)
      - flights between [Sydney](origin) and [New York](destination)
      - flights between [New Orleans](destination) and [Orlando](origin)
      - show me flights between [Denver](origin) and [Toronto](destination)
      - show me flights between [Sydney](destination) and [Philadelphia](origin)
      - show me flights between [Philadelphia](origin) and [San Diego](destination)
      - show me flights between [Sydney](destination) and [Tampa](origin)
      - what flies between [Philadelphia](origin) and [Hong Kong](destination) on [Tuesday afternoon](departure)
      - what flies between [Lisbon](destination) and [Amsterdam](origin) [next Monday](departure)
      - what flies between [Dubai](origin) and [São Paulo](destination) [this Friday](departure)
      - what flies between [Milwaukee](destination) and [Portland](origin) [in two hours](departure)
      - round trip flights between [Mexico City](origin) and [Madrid](destination)
      - round trip flights between [Memphis](destination) and [Zürich](origin)
      - round trip flights between [Nashville](origin) and [Portland](destination)
      - round trip flights between [Miami](destination) and [Tampa](origin)
      - are there any connections between [Nashville](origin) and [Amsterdam](destination)
      - are there any connections between [New York](destination) and [Atlanta](origin)
      - are there any connections between [Rome](origin) and [Pittsburgh](destination)
      - are there any connections between [Beijing](destination) and [New Orleans](origin)
      - I travel between [Austin](origin) and [Philadelphia](destination) a lot, what flights are there
      - I travel between [Dubai](destination) and [Beijing](origin) a lot, what flights are there
      - I travel between [Dublin](origin) and [Denver](destination) a lot, what flights are there
      - I travel between [Boston](destination) and [Dublin](origin) a lot, what flights are there
  book_flight:
    examples:
      - book a flight from [Dublin](origin) to [New York](destination)
      - book a flight from [San Diego](origin) to [Oakland](destination)
      - book me a flight to [Lisbon](destination) on [the 12th of March](departure)
      - book me a flight to [Berlin](destination) on [Saturday at noon](departure)
      - reserve [one](passengers) seats from [San Jose](origin) to [Austin](destination) at [7 am](departure)
      - reserve [two](passengers) seats from [Lisbon](origin) to [Austin](destination) on [the 12th of March](departure)
      - I'd like to book a ticket to [Miami](destination)
      - I'd like to book a ticket to [Dublin](destination)
      - buy a [premium economy](cabin) ticket from [Nashville](origin) to [Beijing](destination)
      - buy a [coach](cabin) ticket from [New Orleans](origin) to [Houston](destination)
      - get me a ticket from [Orlando](origin) to [Houston](destination) [next week](departure)
      - get me a ticket from [Mumbai](origin) to [Orlando](destination) on [Tuesday afternoon](departure)
      - please book [four](passengers) tickets to [Nashville](destination) in [premium economy](cabin)
      - please book [two](passengers) tickets to [Paris](destination) in [economy](cabin)
      - book flight [BA 117](flight) [tonight](departure)
      - book flight [AA2301](flight) [in two hours](departure)
      - put me on the [JetBlue](airline) flight to [Memphis](destination) [next week](departure)
      - put me on the [American Airlines](airline) flight to [Lisbon](destination) on [December 24](departure)
      - I want to buy a round trip to [Hong Kong](destination), back [next Friday](return)
      - I want to buy a round trip to [Cleveland](destination), back on [January 3](return)
      - make a reservation to [New York](destination) for [one](passengers) people
      - make a reservation to [Shanghai](destination) for [3](passengers) people
      - book the cheapest flight to [Salt Lake City](destination) from [São Paulo](origin)
      - book the cheapest flight to [Singapore](destination) from [Honolulu](origin)
      - reserve a [window](seat) seat on a flight to [New York](destination) [in two hours](departure)
      - reserve a [aisle](seat) seat on a flight to [Tokyo](destination) at [7 am](departure)
      - go ahead and book it
      - book that flight
      - I'll take flight [JB 915](flight)
      - I'll take flight [LH 400](flight)
      - purchase a one way ticket to [Los Angeles](destination)
      - purchase a one way ticket to [Rome](destination)
      - book [Dallas](origin) to [Baltimore](destination) [this Friday](departure) with [Lufthansa](airline)
      - book [New Orleans](origin) to [São Paulo](destination) at [7 am](departure) with [American Airlines](airline)
      - can you book us on a flight to [Sydney](destination), there are [four](passengers) of us
      - can you book us on a flight to [New York](destination), there are [six](passengers) of us
      - book a trip to [Seoul](destination) leaving [in two hours](departure) and returning [next Friday](return)
      - book a trip to [São Paulo](destination) leaving on [Tuesday afternoon](departure) and returning on [January 3](return)
      # The words leave the direction open, so the user's location has to settle it.
      - book a flight between [Beijing](origin) and [Denver](destination) on [December 24](departure)
      - book a flight between [Minneapolis](destination) and [Tampa](origin) on [Saturday at noon](departure)
      - book a flight between [San Diego](origin) and [Oakland](destination) [in two hours](departure)
      - book a flight between [Pittsburgh](destination) and [Minneapolis](origin) on [December 24](departure)
  check_fare:
    examples:
      - how much is a flight from [Barcelona](origin) to [Pittsburgh](destination)
      - how much is a flight from [Baltimore](origin) to [Vancouver](destination)
      - what does it cost to fly to [Pittsburgh](destination) on [June 5th](departure)
      - what does it cost to fly to [Kansas City](destination) [tomorrow](departure)
      - what's the fare from [San Francisco](origin) to [Shanghai](destination) in [coach](cabin)
      - what's the fare from [Seattle](origin) to [Portland](destination) in [coach](cabin)
      - how expensive is [business](cabin) to [Los Angeles](destination)
      - how expensive is [economy](cabin) to [Montreal](destination)
      - cheapest fare to [San Diego](destination) from [Shanghai](origin)
      - cheapest fare to [Mumbai](destination) from [Istanbul](origin)
      - price of [one](passengers) tickets to [Tampa](destination) [tonight](departure)
      - price of [five](passengers) tickets to [New York](destination) [tomorrow morning](departure)
      - how much does [United](airline) charge from [Singapore](origin) to [Beijing](destination)
      - how much does [JetBlue](airline) charge from [Dallas](origin) to [São Paulo](destination)
      - what are the prices for flights to [Memphis](destination)
      - what are the prices for flights to [Baltimore](destination)
      - how much would it be to go from [Baltimore](origin) to [Toronto](destination) [this Friday](departure)
      - how much would it be to go from [Zürich](origin) to [Kansas City](destination) on [December 24](departure)
      - show me fares from [Barcelona](origin) to [Boston](destination)
      - show me fares from [Atlanta](origin) to [San Francisco](destination)
      - is there a fare to [Montreal](destination) below [$300](budget)
      - is there a fare to [Honolulu](destination) below [£150](budget)
      - what would a round trip to [Nashville](destination) cost
      - what would a round trip to [Memphis](destination) cost
      - airfare from [Istanbul](origin) to [Austin](destination)
      - airfare from [Tampa](origin) to [Washington](destination)
      - how much is flight [WN1442](flight)
      - how much is flight [UA 482](flight)
      # The words leave the direction open, so the user's location has to settle it.
      - fares between [Vancouver](origin) and [Dubai](destination)
      - fares between [Dallas](destination) and [New York](origin)
      - fares between [Denver](origin) and [Miami](destination)
      - fares between [Sydney](destination) and [Washington](origin)
      - how much is it to fly between [San Francisco](origin) and [São Paulo](destination)
      - how much is it to fly between [Rome](destination) and [Boston](origin)
      - how much is it to fly between [Oakland](origin) and [Los Angeles](destination)
      - how much is it to fly between [Kansas City](destination) and [Dallas](origin)
  flight_status:
    examples:
      - is flight [DL1127](flight) on time
      - is flight [BA 117](flight) on time
      - what's the status of [AA2301](flight)
      - what's the status of [LH 400](flight)
      - has the flight from [Vancouver](origin) landed
      - has the flight from [Tokyo](origin) landed
      - when does [BA 117](flight) arrive
      - when does [UA 482](flight) arrive
      - is my flight to [San Jose](destination) delayed
      - is my flight to [Dublin](destination) delayed
      - which gate does [WN1442](flight) leave from
      - which gate does [UA 482](flight) leave from
      - has [LH 400](flight) taken off yet
      - has [AA2301](flight) taken off yet
      - is the [JetBlue](airline) flight from [Dubai](origin) to [Tampa](destination) running late
      - is the [Air France](airline) flight from [Boston](origin) to [San Francisco](destination) running late
      - where is flight [AF 83](flight) right now
      - where is flight [UA 482](flight) right now
      - what time does the plane from [Singapore](origin) get in
      - what time does the plane from [Boston](origin) get in
      - any delays on my flight on [June 5th](departure)
      - any delays on my flight [today](departure)
      - was flight [DL1127](flight) cancelled
      - was flight [UA 482](flight) cancelled
      - when does boarding start for [DL1127](flight)
      - when does boarding start for [JB 915](flight)
      - is my plane late
  cancel_flight:
    examples:
      - cancel my flight
      - cancel my flight to [Baltimore](destination)
      - cancel my flight to [Singapore](destination)
      - I need to cancel my booking for [Friday](departure)
      - I need to cancel my booking for [this Friday](departure)
      - please cancel flight [JB 915](flight)
      - please cancel flight [AF 83](flight)
      - call off my trip to [Honolulu](destination) [next week](departure)
      - call off my trip to [Charlotte](destination) on [the 12th of March](departure)
      - I can't make it, cancel the ticket from [Philadelphia](origin) to [Hong Kong](destination)
      - I can't make it, cancel the ticket from [Philadelphia](origin) to [Beijing](destination)
      - I want a refund for my flight to [Nashville](destination)
      - I want a refund for my flight to [Orlando](destination)
      - scrap my [JetBlue](airline) reservation
      - scrap my [Lufthansa](airline) reservation
      - I don't want to fly to [New York](destination) anymore
      - I don't want to fly to [Portland](destination) anymore
      - drop my reservation on [DL1127](flight)
      - drop my reservation on [BA 117](flight)
      - I'm not going to [Amsterdam](destination) after all, cancel it
      - I'm not going to [Atlanta](destination) after all, cancel it
  change_flight:
    examples:
      - change my flight to [Sunday evening](departure)
      - change my flight to [Friday](departure)
      - move my flight to [Barcelona](destination) to [tomorrow at 8 pm](departure)
      - move my flight to [Baltimore](destination) to [the 12th of March](departure)
      - can I rebook [JB 915](flight) for [Tuesday afternoon](departure)
      - can I rebook [WN1442](flight) for [in two hours](departure)
      - I need to reschedule my trip to [São Paulo](destination)
      - I need to reschedule my trip to [Baltimore](destination)
      - switch me to a later flight
      - put me on an earlier flight on [Tuesday afternoon](departure)
      - put me on an earlier flight on [December 24](departure)
      - upgrade my ticket to [economy](cabin)
      - upgrade my ticket to [first class](cabin)
      - change my return to [Wednesday](return)
      - change my return to [January 3](return)
      - push my flight from [Pittsburgh](origin) back to [December 24](departure)
      - push my flight from [San Diego](origin) back to [tomorrow](departure)
      - change my destination to [Memphis](destination)
      - change my destination to [Las Vegas](destination)
      - I'd rather leave on [Monday at quarter past nine](departure), change my booking
      - I'd rather leave on [Saturday at noon](departure), change my booking
  choose_seat:
    examples:
      - I'd like a [window](seat) seat
      - I'd like a [exit row](seat) seat
      - can I get the [aisle](seat) seat on [WN1442](flight)
      - can I get the [aisle](seat) seat on [UA 482](flight)
      - change my seat to [middle](seat)
      - give me a [middle](seat) seat please
      - give me a [window](seat) seat please
      - is there a [exit row](seat) seat left
      - is there a [window](seat) seat left
      - I prefer the [exit row](seat)
      - I prefer the [window](seat)
      - pick my seat for the flight to [Mexico City](destination)
      - pick my seat for the flight to [New Orleans](destination)
      - move me to a [window](seat) seat
      - let me choose my seat
  baggage:
    examples:
      - how many bags can I bring
      - add [three](bags) bags to my booking
      - what's the baggage allowance on [American Airlines](airline)
      - how much does a checked bag cost
      - I want to check [one](bags) suitcases
      - can I take a carry-on in [premium economy](cabin)
      - how heavy can my suitcase be
      - my luggage didn't arrive
      - add [two](bags) bags to flight [DL1127](flight)
      - what is the luggage limit to [Barcelona](destination)
      - I'm bringing [two](bags) bags
      - where do I pick up my baggage
      - do I have to pay for hand luggage
      - is there a fee for extra luggage on [Air France](airline)
