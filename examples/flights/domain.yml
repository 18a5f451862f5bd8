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
      - flights between [Denver](origin) and [Toronto](destination)
      - flights between [Sydney](destination) and [Philadelphia](origin)
      - show me flights between [Philadelphia](origin) and [San Diego](destination)
      - show me flights between [Sydney](destination) and [Tampa](origin)
      - show me flights between [Philadelphia](origin) and [Hong Kong](destination)
      - show me flights between [Sydney](destination) and [Berlin](origin)
      - show me flights between [Lisbon](origin) and [Amsterdam](destination)
      - show me flights between [Cleveland](destination) and [Dubai](origin)
      - what flies between [São Paulo](origin) and [Seattle](destination) on [Saturday at noon](departure)
      - what flies between [Portland](destination) and [Dublin](origin) [tomorrow morning](departure)
      - what flies between [Zürich](origin) and [Nashville](destination) on [December 24](departure)
      - what flies between [Miami](destination) and [Tampa](origin) [tonight](departure)
      - what flies between [Amsterdam](origin) and [New York](destination) [tomorrow](departure)
      - what flies between [Rome](destination) and [Pittsburgh](origin) at [7 am](departure)
      - round trip flights between [New Orleans](origin) and [Austin](destination)
      - round trip flights between [Philadelphia](destination) and [Dubai](origin)
      - round trip flights between [Beijing](origin) and [Dublin](destination)
      - round trip flights between [Denver](destination) and [Boston](origin)
      - round trip flights between [Dublin](origin) and [Dublin](destination)
      - round trip flights between [New York](destination) and [San Diego](origin)
      - are there any connections between [Oakland](origin) and [Lisbon](destination)
      - are there any connections between [Vancouver](destination) and [Oakland](origin)
      - are there any connections between [Berlin](origin) and [Madrid](destination)
      - are there any connections between [Milwaukee](destination) and [Montreal](origin)
      - are there any connections between [San Jose](origin) and [Austin](destination)
      - are there any connections between [Beijing](destination) and [Boston](origin)
      - I travel between [Lisbon](origin) and [Austin](destination) a lot, what flights are there
      - I travel between [Orlando](destination) and [Miami](origin) a lot, what flights are there
      - I travel between [Dublin](origin) and [San Diego](destination) a lot, what flights are there
      - I travel between [Nashville](destination) and [Beijing](origin) a lot, what flights are there
      - I travel between [Berlin](origin) and [New Orleans](destination) a lot, what flights are there
      - I travel between [Houston](destination) and [Orlando](origin) a lot, what flights are there
  book_flight:
    slots:
      origin: {concept: city, required: true}
      destination: {concept: city, required: true}
      departure: {concept: datetime, required: true}
      return: datetime
      passengers: number
      airline: airline
      flight: flight
      cabin: cabin
      seat: seat
    examples:
      - book a flight from [Houston](origin) to [New Orleans](destination)
      - book a flight from [Mumbai](origin) to [Orlando](destination)
      - book me a flight to [Singapore](destination) on [Tuesday afternoon](departure)
      - book me a flight to [Miami](destination) [tonight](departure)
      - reserve [six](passengers) seats from [Philadelphia](origin) to [Cleveland](destination) [tomorrow](departure)
      - reserve [five](passengers) seats from [Lisbon](origin) to [Montreal](destination) on [June 5th](departure)
      - I'd like to book a ticket to [Nashville](destination)
      - I'd like to book a ticket to [Seattle](destination)
      - buy a [business class](cabin) ticket from [Hong Kong](origin) to [São Paulo](destination)
      - buy a [first class](cabin) ticket from [Memphis](origin) to [New Orleans](destination)
      - get me a ticket from [Houston](origin) to [Lisbon](destination) on [December 24](departure)
      - get me a ticket from [Hong Kong](origin) to [London](destination) [next Monday](departure)
      - please book [two](passengers) tickets to [Berlin](destination) in [first class](cabin)
      - please book [four](passengers) tickets to [Lisbon](destination) in [business class](cabin)
      - book flight [JB 915](flight) [tomorrow at 8 pm](departure)
      - book flight [DL1127](flight) [next week](departure)
      - put me on the [Lufthansa](airline) flight to [Tokyo](destination) at [7 am](departure)
      - put me on the [Southwest](airline) flight to [Milwaukee](destination) [tomorrow morning](departure)
      - I want to buy a round trip to [Rome](destination), back [next Friday](return)
      - I want to buy a round trip to [Baltimore](destination), back on [the 20th of March](return)
      - make a reservation to [New Orleans](destination) for [six](passengers) people
      - make a reservation to [Shanghai](destination) for [six](passengers) people
      - book the cheapest flight to [Barcelona](destination) from [Houston](origin)
      - book the cheapest flight to [Sydney](destination) from [Milwaukee](origin)
      - reserve a [middle](seat) seat on a flight to [São Paulo](destination) [in two hours](departure)
      - reserve a [window](seat) seat on a flight to [São Paulo](destination) on [Tuesday afternoon](departure)
      - go ahead and book it
      - book that flight
      - I'll take flight [AF 83](flight)
      - I'll take flight [BA 117](flight)
      - purchase a one way ticket to [Pittsburgh](destination)
      - purchase a one way ticket to [Minneapolis](destination)
      - book [Tampa](origin) to [Rome](destination) on [Saturday at noon](departure) with [Southwest](airline)
      - book [Oakland](origin) to [Dublin](destination) on [December 24](departure) with [JetBlue](airline)
      - can you book us on a flight to [Pittsburgh](destination), there are [five](passengers) of us
      - can you book us on a flight to [Pittsburgh](destination), there are [two](passengers) of us
      - book a trip to [Vancouver](destination) leaving on [December 24](departure) and returning on [June 12th](return)
      - book a trip to [Kansas City](destination) leaving [tomorrow](departure) and returning on [Wednesday](return)
      # The words leave the direction open, so the user's location has to settle it.
      - book a flight between [Shanghai](origin) and [Tokyo](destination) on [Tuesday afternoon](departure)
      - book a flight between [Seattle](destination) and [Portland](origin) on [Monday at quarter past nine](departure)
      - book a flight between [Zürich](origin) and [Madrid](destination) [tomorrow morning](departure)
      - book a flight between [Baltimore](destination) and [Montreal](origin) on [Thursday at 6:30 am](departure)
      - book a flight between [Shanghai](origin) and [Mumbai](destination) [this Friday](departure)
      - book a flight between [Minneapolis](destination) and [Washington](origin) [next week](departure)
  check_fare:
    examples:
      - how much is a flight from [Tokyo](origin) to [Los Angeles](destination)
      - how much is a flight from [Sydney](origin) to [Charlotte](destination)
      - what does it cost to fly to [Singapore](destination) at [7 am](departure)
      - what does it cost to fly to [Minneapolis](destination) [next Monday](departure)
      - what's the fare from [São Paulo](origin) to [Memphis](destination) in [economy](cabin)
      - what's the fare from [Baltimore](origin) to [Toronto](destination) in [business](cabin)
      - how expensive is [coach](cabin) to [Zürich](destination)
      - how expensive is [business class](cabin) to [Toronto](destination)
      - cheapest fare to [Tokyo](destination) from [Toronto](origin)
      - cheapest fare to [Portland](destination) from [Barcelona](origin)
      - price of [two](passengers) tickets to [Atlanta](destination) [the day after tomorrow](departure)
      - price of [one](passengers) tickets to [Dallas](destination) [tomorrow at 8 pm](departure)
      - how much does [JetBlue](airline) charge from [Memphis](origin) to [Istanbul](destination)
      - how much does [Delta](airline) charge from [Tampa](origin) to [Washington](destination)
      - what are the prices for flights to [Pittsburgh](destination)
      - what are the prices for flights to [Boston](destination)
      - how much would it be to go from [Vancouver](origin) to [Dubai](destination) [next Monday](departure)
      - how much would it be to go from [New York](origin) to [Denver](destination) on [Saturday at noon](departure)
      - show me fares from [Sydney](origin) to [Washington](destination)
      - show me fares from [San Francisco](origin) to [São Paulo](destination)
      - is there a fare to [Rome](destination) below [$300](budget)
      - is there a fare to [Oakland](destination) below [200 dollars](budget)
      - what would a round trip to [Kansas City](destination) cost
      - what would a round trip to [Dallas](destination) cost
      - airfare from [Washington](origin) to [Tokyo](destination)
      - airfare from [Seoul](origin) to [Dallas](destination)
      - how much is flight [BA 117](flight)
      - how much is flight [AA2301](flight)
      # The words leave the direction open, so the user's location has to settle it.
      - fares between [Rome](origin) and [Milwaukee](destination)
      - fares between [Vancouver](destination) and [Tokyo](origin)
      - fares between [São Paulo](origin) and [Denver](destination)
      - fares between [Seoul](destination) and [Vancouver](origin)
      - fares between [Atlanta](origin) and [San Jose](destination)
      - fares between [Dublin](destination) and [Barcelona](origin)
      - how much is it to fly between [Sydney](origin) and [Phoenix](destination)
      - how much is it to fly between [Boston](destination) and [Mumbai](origin)
      - how much is it to fly between [Milwaukee](origin) and [Memphis](destination)
      - how much is it to fly between [Milwaukee](destination) and [Dubai](origin)
      - how much is it to fly between [Tampa](origin) and [Tampa](destination)
      - how much is it to fly between [Portland](destination) and [Boston](origin)
  flight_status:
    examples:
      - is flight [JB 915](flight) on time
      - is flight [AF 83](flight) on time
      - what's the status of [UA 482](flight)
      - has the flight from [Paris](origin) landed
      - has the flight from [Denver](origin) landed
      - when does [UA 482](flight) arrive
      - when does [DL1127](flight) arrive
      - is my flight to [Boston](destination) delayed
      - is my flight to [Charlotte](destination) delayed
      - which gate does [JB 915](flight) leave from
      - which gate does [UA 482](flight) leave from
      - has [DL1127](flight) taken off yet
      - has [JB 915](flight) taken off yet
      - is the [British Airways](airline) flight from [Honolulu](origin) to [New Orleans](destination) running late
      - is the [United](airline) flight from [Oakland](origin) to [Philadelphia](destination) running late
      - where is flight [WN1442](flight) right now
      - where is flight [LH 400](flight) right now
      - what time does the plane from [Orlando](origin) get in
      - what time does the plane from [Miami](origin) get in
      - any delays on my flight [this weekend](departure)
      - any delays on my flight [next week](departure)
      - was flight [WN1442](flight) cancelled
      - was flight [DL1127](flight) cancelled
      - when does boarding start for [BA 117](flight)
      - when does boarding start for [UA 482](flight)
      - is my plane late
  cancel_flight:
    examples:
      - cancel my flight
      - cancel my flight to [Madrid](destination)
      - cancel my flight to [Mexico City](destination)
      - I need to cancel my booking for [Sunday evening](departure)
      - I need to cancel my booking for [Friday](departure)
      - please cancel flight [BA 117](flight)
      - please cancel flight [UA 482](flight)
      - call off my trip to [Orlando](destination) on [Thursday at 6:30 am](departure)
      - call off my trip to [Berlin](destination) [in two hours](departure)
      - I can't make it, cancel the ticket from [Rome](origin) to [Washington](destination)
      - I can't make it, cancel the ticket from [Philadelphia](origin) to [Dublin](destination)
      - I want a refund for my flight to [São Paulo](destination)
      - I want a refund for my flight to [Baltimore](destination)
      - scrap my [Air France](airline) reservation
      - scrap my [Delta](airline) reservation
      - I don't want to fly to [Orlando](destination) anymore
      - I don't want to fly to [Dublin](destination) anymore
      - drop my reservation on [JB 915](flight)
      - drop my reservation on [AF 83](flight)
      - I'm not going to [Pittsburgh](destination) after all, cancel it
      - I'm not going to [London](destination) after all, cancel it
  change_flight:
    examples:
      - change my flight to [December 24](departure)
      - change my flight to [Thursday at 6:30 am](departure)
      - move my flight to [Austin](destination) to [tomorrow morning](departure)
      - move my flight to [Las Vegas](destination) to [Monday at quarter past nine](departure)
      - can I rebook [LH 400](flight) for [7 am](departure)
      - can I rebook [DL1127](flight) for [December 24](departure)
      - I need to reschedule my trip to [Los Angeles](destination)
      - I need to reschedule my trip to [Portland](destination)
      - switch me to a later flight
      - put me on an earlier flight on [June 5th](departure)
      - put me on an earlier flight [tomorrow](departure)
      - upgrade my ticket to [first class](cabin)
      - change my return to [Monday evening](return)
      - change my return to [next Friday](return)
      - push my flight from [San Diego](origin) back to [next Monday](departure)
      - push my flight from [Seoul](origin) back to [this Friday](departure)
      - change my destination to [Rome](destination)
      - change my destination to [Philadelphia](destination)
      - I'd rather leave [next Monday](departure), change my booking
      - I'd rather leave [next week](departure), change my booking
  choose_seat:
    examples:
      - I'd like a [window](seat) seat
      - can I get the [exit row](seat) seat on [BA 117](flight)
      - can I get the [aisle](seat) seat on [WN1442](flight)
      - change my seat to [window](seat)
      - give me a [window](seat) seat please
      - give me a [exit row](seat) seat please
      - is there a [aisle](seat) seat left
      - is there a [window](seat) seat left
      - I prefer the [middle](seat)
      - I prefer the [window](seat)
      - pick my seat for the flight to [Austin](destination)
      - pick my seat for the flight to [Singapore](destination)
      - move me to a [window](seat) seat
      - move me to a [exit row](seat) seat
      - let me choose my seat
  baggage:
    examples:
      - how many bags can I bring
      - add [3](bags) bags to my booking
      - what's the baggage allowance on [JetBlue](airline)
      - how much does a checked bag cost
      - I want to check [two](bags) suitcases
      - can I take a carry-on in [economy](cabin)
      - how heavy can my suitcase be
      - my luggage didn't arrive
      - add [2](bags) bags to flight [AA2301](flight)
      - what is the luggage limit to [Cleveland](destination)
      - I'm bringing [2](bags) bags
      - where do I pick up my baggage
      - do I have to pay for hand luggage
      - is there a fee for extra luggage on [United](airline)
