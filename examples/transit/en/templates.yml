# Templates for the domain beside this file. With them and no examples, it is a rule-based parser.
intents:
  ShowRoute:
    templates:
      - "[please] [tell me] how (can|do) i (go|get) ([from {route.origin}]; to {route.destination}; [by {route.transport_type}])"
      - "(take me|i want to go|directions|[what is] the best way) ([from {route.origin}]; to {route.destination}; [by {route.transport_type}])"
      - "which {route.transport_type} goes ([from {route.origin}]; to {route.destination})"
  ShowFare:
    templates:
      - "(how much is it|what is the fare|what do i pay) ([from {route.origin}]; to {route.destination}; [by {route.transport_type}])"
      - "(what is the fare|ticket price) (on|for) {line}"
  ShowRouteTime:
    templates:
      - "(how long (does it take|is the ride)|how many minutes|what is the travel time) [to (get|go)] ([from {route.origin}]; to {route.destination}; [by {route.transport_type}])"
  ListStop:
    templates:
      - "(which|what) (stops|stations) does {line} (make|have)"
      - "(list|what are) the stops of {line}"
      - "(where does {line} stop|does {line} stop at {place})"
  ListLine:
    templates:
      - "(which|what) (lines|routes) (pass|stop at|serve) {place}"
  ShowFirstLast:
    templates:
      - "(when|what time) is the (first|last) [departure of] {line} [from {place}] [on {day}]"
      - "how (early|late) does {line} (run|start) [on {day}]"
  ShowFrequency:
    templates:
      - "how (often|frequently) does {line} (come|run) [on {day}] [at {time}]"
  FindStop:
    templates:
      - "[where is the] (nearest|closest) (stop|station) to {place}"
      - "(is there|find) a (stop|station) (near|close to) {place}"
  ShowTransfer:
    templates:
      - "where (do|should) i (change|transfer) [from {route.origin}] (to|for) {route.destination}"
      - "do i have to (change|transfer) to get to {route.destination}"
  ShowDistance:
    templates:
      - "(how far is it|what is the distance|how many kilometres) ([from {route.origin}]; to {route.destination})"
      - "how far [away] is {route.destination} [from {route.origin}]"
