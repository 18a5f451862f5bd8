# The sentences are model-written.
language: en
concepts:
  contact: {values: [[mum, mom], dad, Alice, Ben, Carlos, Priya, Mei, Omar, Dr Patel, the landlord]}
  account: {values: [[current, checking], savings, joint, business]}
  card: {values: [debit, credit, travel]}
  setting: {values: [[wifi, wi-fi], bluetooth, [airplane mode, flight mode], [torch, flashlight], hotspot, mobile data]}
  message: {}
  note: {}
  query: {}
intents:
  call:
    slots: {contact: contact}
    examples:
      - call [mum](contact)
      - phone [Ben](contact)
      - ring [Dr Patel](contact)
      - give [Alice](contact) a call
      - dial [Carlos](contact)
      - can you call [the landlord](contact)
      - make a call to [Priya](contact)
      - I want to talk to [Omar](contact)
  send_message:
    slots: {contact: contact, message: message}
    examples:
      - text [Alice](contact) [I'm on my way](message)
      - send a message to [dad](contact) saying [happy birthday](message)
      - tell [Ben](contact) that [the meeting has moved](message)
      - message [Priya](contact) [see you soon](message)
      - send [Mei](contact) a text saying [thanks for lunch](message)
      - let [mum](contact) know [I got home safely](message)
      - can you text [Omar](contact) that [I'm running late](message)
      - write to [the landlord](contact) [the tap is leaking](message)
      - send a text to [Carlos](contact)
  send_money:
    slots: {contact: contact, amount: money, account: account}
    examples:
      - send [20 pounds](amount) to [Alice](contact)
      - pay [Ben](contact) [fifteen dollars](amount)
      - transfer [$100](amount) to [mom](contact)
      - pay [the landlord](contact) [800 pounds](amount) from my [joint](account) account
      - send [Carlos](contact) [ten euros](amount)
      - wire [250 dollars](amount) from [savings](account) to [dad](contact)
      - can you transfer [thirty pounds](amount) to [Mei](contact)
      - make a payment of [£45](amount) to [Omar](contact)
  freeze_card:
    slots: {card: card}
    examples:
      - freeze my card
      - freeze my [debit](card) card
      - block the [credit](card) card
      - lock my [travel](card) card
      - put a hold on my [credit](card) card
      - can you suspend my [debit](card) card
      - stop payments on my card
      - I need my [travel](card) card frozen
  setting_on:
    slots: {setting: setting}
    examples:
      - turn on [wifi](setting)
      - switch [bluetooth](setting) on
      - enable [airplane mode](setting)
      - "[torch](setting) on"
      - activate the [hotspot](setting)
      - put the [flashlight](setting) on
      - can you turn [mobile data](setting) on
      - switch on [flight mode](setting) please
  setting_off:
    slots: {setting: setting}
    examples:
      - turn off [wifi](setting)
      - switch [bluetooth](setting) off
      - disable [airplane mode](setting)
      - "[torch](setting) off"
      - deactivate the [hotspot](setting)
      - shut the [flashlight](setting) off
      - can you turn [mobile data](setting) off
      - switch off [flight mode](setting) please
  set_alarm:
    slots: {when: datetime}
    examples:
      - set an alarm for [7 am](when)
      - wake me up at [six thirty](when)
      - alarm for [tomorrow at 8](when)
      - wake me [in twenty minutes](when)
      - I need an alarm at [noon](when)
      - can you set my alarm for [quarter past five](when)
      - new alarm [Monday at 9](when)
      - get me up at [6:45](when)
  take_note:
    slots: {note: note}
    examples:
      - make a note [the car is on level three](note)
      - note that [Sara likes tulips](note)
      - take a note saying [renew the passport](note)
      - write down [blue paint for the shed](note)
      - add [book the dentist](note) to my notes
      - new note [ideas for the party](note)
      - jot down [return the library books](note)
      - can you save a note that [the spare key is with Jo](note)
  web_search:
    slots: {query: query}
    examples:
      - search for [pizza near me](query)
      - look up [the capital of Peru](query)
      - search the web for [cheap flights to Rome](query)
      - google [banana bread recipe](query)
      - find [train times to Leeds](query) online
      - do a search on [electric bikes](query)
      - can you look up [how to tie a tie](query)
      - web search [football results](query)
  get_balance:
    slots: {account: account}
    examples:
      - what's my balance
      - how much is in my [savings](account) account
      - check my [current](account) account balance
      - how much money do I have
      - tell me the balance of the [joint](account) account
      - show my [business](account) balance
      - what's left in [checking](account)
      - balance please
  read_messages:
    slots: {contact: contact}
    examples:
      - read my messages
      - do I have any new texts
      - what did [Alice](contact) say
      - any messages from [dad](contact)
      - read the last text from [Ben](contact)
      - has [Priya](contact) texted me
      - show my unread messages
      - check for messages from [Omar](contact)
  get_battery:
    examples:
      - how much battery do I have
      - what's my battery level
      - check the battery
      - how much charge is left
      - is my battery low
      - battery percentage
      - tell me the battery status
      - how full is the battery
