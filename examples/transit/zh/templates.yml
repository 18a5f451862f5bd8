# Templates for the domain beside this file. With them and no examples, it is a rule-based parser.
intents:
  ShowRoute:
    templates:
      - "[请问]([从]{route.origin};[坐{route.transport_type}])(到|去){route.destination}怎么走"
      - "[请问][坐{route.transport_type}](到|去){route.destination}(怎么走|的路线)"
      - "(我想|带我)[从{route.origin}](到|去){route.destination}"
      - "从{route.origin}怎么(到|去){route.destination}"
  ShowFare:
    templates:
      - "[[从]{route.origin}][坐{route.transport_type}](到|去){route.destination}[要花|要](多少钱|车费多少|票价多少)"
      - "{line}[的](票价是多少|车票几块)"
  ShowRouteTime:
    templates:
      - "[[从]{route.origin}][坐{route.transport_type}](到|去){route.destination}(要|需要)(多久|多长时间|几分钟)"
  ListStop:
    templates:
      - "{line}(经过|有|停)哪些(站|车站)"
      - "{line}在{place}停吗"
  ListLine:
    templates:
      - "(哪些|什么)线路经过{place}"
      - "{place}有什么(车|线路)"
  ShowFirstLast:
    templates:
      - "[{day}]{line}(首班车|末班车)是(几点|什么时候)"
      - "{line}几点(停运|发车)"
  ShowFrequency:
    templates:
      - "[{day}][{time}]{line}(多久|几分钟)[来](一趟|一班)"
  FindStop:
    templates:
      - "[离]{place}最近的(车站|站)[在哪|在哪里]"
      - "{place}附近有(车站|站)吗"
  ShowTransfer:
    templates:
      - "[[从]{route.origin}](到|去){route.destination}(在哪|在哪里)(换乘|换车|转车)"
      - "(到|去){route.destination}(需要|要)(换乘|换车)吗"
  ShowDistance:
    templates:
      - "[从]{route.origin}(到|去){route.destination}有(多远|几公里)"
      - "{route.destination}离{route.origin}[有]多远"
