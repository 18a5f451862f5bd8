# English. The sentences and samples here are model-written.
pretrained: sentence-transformers/all-MiniLM-L6-v2
detect:
  share: 0.1
  pattern: >
    the|to|of|and|for|my|you|your|it|what|how|please|with|from|this|that|can|on|off|at|is|are|i|show|
    turn|set|play|get|make|open|close|call|add|tell|book|find|start|stop|want|need|some|up|down|hello|
    hi|yes|thanks|bye|when|where|lock|unlock|order|send|give|help|cancel|now|light|lights
fillers: [uh, um, er, erm, uhm, umm, uhh, ah, hmm, mm, eh, you know, i mean]
noise: [of, the, a, an, please, like, well, so, oh, okay, ok, just, actually, maybe]
common: [the, a, an, of, to, in, on, at, for, from, with, and, or, is, are, was, were, be, do, does,
  did, i, me, my, you, your, we, our, it, its, this, that, these, there, what, how, when, where, who,
  why, which, can, could, would, will, should, please, s, m, d, t, ll, some, any, about, by, as, if,
  have, has, had, he, she, they, his, her, their, so, much, many, get, tell, want, need, like]
negators: [not, never, dont, don t, no longer, doesn t, didn t, won t, can t, cannot, shouldn t]
negations: ["do not {}", "don't {}", "please don't {}", "never {}", "please do not {}", "dont {}",
  "i don't want you to {}", "you should not {}"]
courtesies: ["please {}", "{} please", "can you {}", "could you {}", "hey {}", "{} thanks", "{} for me",
  "ok {}", "i'd like to {}", "would you {}", "{} thank you", "so {}"]
background:
  - how tall is the highest mountain
  - who wrote that famous poem
  - why is the sky blue
  - my neighbour bought a new tractor
  - the children were playing in the garden
  - what do pandas eat
  - how many bones are in a human hand
  - i think it was a good idea
  - she said he would come later
  - where do swallows go in winter
  - when did the roman empire fall
  - explain how vaccines work
  - what is the capital of peru
  - that was the worst joke ever
  - my knee hurts a little
  - can dogs eat grapes
  - how do i get rid of a stain on a shirt
  - the meeting went on far too long
  - we should paint the fence
  - is pluto still a planet
  - who won the championship last year
  - what are the rules of chess
  - how does a jet engine work
  - teach me to knit a scarf
  - translate this letter into greek
  - what is the square root of eighty one
  - how much does an elephant weigh
  - he never finished his homework
  - they moved to the countryside
  - i forgot my umbrella at the office
  - the economy is slowing down
  - what should i name my kitten
  - are dolphins smarter than horses
  - how long do turtles live
  - give me a recipe for lentil soup
  - what is the meaning of life
  - tell me about the french revolution
  - who invented the telephone
  - how are clouds formed
  - my laptop keeps crashing
  - i need a plumber for the sink
  - where can i buy cheap furniture
  - how do i apply for a passport
  - what is my blood type
  - sell all my shares
  - how is the stock market doing
  - renew my library card
  - the bakery closes early on mondays
  - the gallery is closed for repairs
  - our school has a new teacher
  - this cheese smells terrible
  - it was nice to see your parents
  - what time does the pharmacy shut
  - the river flooded the valley
  - i am reading about volcanoes
  - how do you spell necessary
  - what does this word mean
  - count my steps for the week
  - how many calories are in a banana
  - who is the president of the club
  - why do cats purr
  - what is a good gift for a teenager
  - should i cut my hair
  - help me write a wedding speech
  - how do i train for a marathon
  - the baby finally fell asleep
  - grandma is baking a pie
  - do aliens exist
  - what is the speed of light
  - which language is hardest to learn
  - how far away is the moon
  - is coffee bad for your heart
  - i lost my wallet yesterday
  - the printer is out of ink
  - how do i change a flat tyre
  - what are the symptoms of flu
  - when is the next eclipse
  - fix the spelling in my essay
  - draw a picture of a dragon
  - who painted the ceiling of the chapel
  - how old is the universe
  - what is inflation
  - my boss wants the report rewritten
  - there is a spider in the bath
  - we ran out of flour
  - he scored twice in the final
  - the lecture was about ancient egypt
  - what colour goes with green
  - how do bees make honey
  - can you feed the goldfish
  - i wonder whether it matters
  - nothing much happened after that
  - water the tomatoes in the greenhouse
  - how do i remove a virus from my computer
  - what is the population of nigeria
  - list the planets in order
  - who discovered penicillin
  - why are flamingos pink
  - how much should i tip a barber
  - file my tax return
  - is it legal to keep chickens
  - what happened in the election
  - find me a lawyer
  - show me how to fold a paper crane
  - what kind of tree is this
  - i want to learn the violin
  - how often should i wash my jeans
  - the battery in my watch is dead
  - put the laundry in the basket
  - let us talk about something else
  - you are not listening to me
  - my sister is getting married in spring
  - where was the author born
  - how many players are on a hockey team
  - what is the difference between a frog and a toad
  - check the oil in the lawnmower
  - are there any jobs for nurses
  - what is the best way to study
  - how do i stop snoring
  - that actor was in a soap opera
  - convert ten ounces to grams
  - what year did the war end
  - how wide is the pacific ocean
  - does garlic keep mosquitoes away
  - i would rather not discuss politics
  - make my phone screen brighter
  - order more socks
  - who are you voting for
  - the soup needs more salt
  - someone left a bag on the bench
samples:
  number: [two, "3", five, twelve, "40", twenty five, "250", one hundred, "2.5", seven, "18", one, ninety, "1200"]
  ordinal: [first, second, 3rd, fifth, tenth, 21st, twenty second]
  time: [7 am, "6:30 pm", noon, quarter past six, eight thirty pm, ten o'clock, midnight, "17:45", half past nine, 5 pm]
  date: [tomorrow, today, friday, next monday, june 5th, the 12th of march, the day after tomorrow, this saturday, december 24, in three days]
  datetime: [tomorrow at 7 am, friday at noon, in ten minutes, "tonight at 8", "june 5th at 6:30 pm", next monday at nine, in two hours, tomorrow, 5 pm, this weekend, sunday morning]
  duration: [ten minutes, an hour, 30 seconds, two and a half hours, three days, half an hour, 45 minutes, one week]
  interval: [this weekend, next week, tomorrow morning, tonight, last month, from 2 to 4 pm, friday evening, after 6 pm]
  money: [$20, fifty dollars, 12 euros, £7.50, 300 dollars, five bucks]
  percentage: [40%, fifty percent, 5 percent, 100%]
  temperature: [21 degrees, 70°F, nineteen degrees celsius, 18°, sixty eight degrees]
rules:
  # Numbers
  ones:
    - "one -> n=1"
    - "two -> n=2"
    - "three -> n=3"
    - "four -> n=4"
    - "five -> n=5"
    - "six -> n=6"
    - "seven -> n=7"
    - "eight -> n=8"
    - "nine -> n=9"
  tens:
    - "twenty -> n=20"
    - "thirty -> n=30"
    - "(forty|fourty) -> n=40"
    - "fifty -> n=50"
    - "sixty -> n=60"
    - "seventy -> n=70"
    - "eighty -> n=80"
    - "ninety -> n=90"
  spoken:  # 1 to 99
    - "{ones}"
    - "{tens} [{ones}] -> n=a+b"
    - "ten -> n=10"
    - "eleven -> n=11"
    - "twelve -> n=12"
    - "thirteen -> n=13"
    - "fourteen -> n=14"
    - "fifteen -> n=15"
    - "sixteen -> n=16"
    - "seventeen -> n=17"
    - "eighteen -> n=18"
    - "nineteen -> n=19"
  small:
    - "{spoken}"
    - "{digits} -> if a.digits<=2"
  grouped:
    - "{digits} , {digits} -> n=a*1000+b if a.digits<=3 and a>0 and b.digits==3"
    - "{digits} , {digits} , {digits} -> n=a*100000+b*1000+c if a.digits<=2 and b.digits==2 and c.digits==3"
    - "{digits} {digits} {digits} -> n=a*1e6+b*1000+c if a.digits<=3 and b.digits==3 and c.digits==3"
    - "{grouped} [,] {digits} -> n=a*1000+b if b.digits==3 and a<1e12"
  numeral:
    - "{digits} . {digits} -> n=a+b/10**b.digits, digits=0"
    - "{grouped} [. {digits}] -> n=a+b/10**b.digits, digits=0"
  decimals:  # the digits after "point"
    - "(zero|oh|o|{ones}) -> n=a, digits=1"
    - "(zero|oh|o|{ones}) {decimals} -> n=a*10**b.digits+b, digits=b.digits+1 if b.digits<12"
    - "{spoken} -> digits=2 if a>=10"
    - "{digits}"
  fraction:
    - "[a|one] half -> n=0.5"
    - "(a|one) quarter -> n=0.25"
    - "three quarters -> n=0.75"
    - "(a|{ones}) (third|thirds) -> n=(a+(a==0))/3"
  group:  # what a scale word multiplies
    - "{spoken}"
    - "{numeral}"
    - "[a] hundred [[and] {small}] -> n=100+a, digits=0"
    - "({spoken}|{numeral}) hundred [[and] {small}] -> n=(a+b)*100+c, digits=0"
    - "[zero|{group}] point {decimals} -> n=a+b/10**b.digits, digits=0 if a%1==0"
    - "{group} and {fraction} -> n=a+b, digits=0 if a%1==0"
  scale:
    - "thousand -> n=1e3"
    - "(lakh|lakhs) -> n=1e5"
    - "(million|millions) -> n=1e6"
    - "(crore|crores) -> n=1e7"
    - "(billion|billions) -> n=1e9"
    - "trillion -> n=1e12"
    - "{scale} {scale} -> n=a*b if a<b"
  unsigned:
    - "{group}"
    - "(zero|nought) -> n=0"
    - "[a] {scale} [[and] {unsigned}] -> n=a+b if b<a"
    - "{group} {scale} [[and] {unsigned}] -> n=a*b+c, digits=0 if c<b"
    - "half a {scale} -> n=a/2"
    - "{numeral} k -> n=a*1e3, digits=0"
    - "{numeral} (mil|mn|mln) -> n=a*1e6, digits=0"
    - "{numeral} (bn|bln) -> n=a*1e9, digits=0"
    - "(a|{group}) (dozen|dozens) -> n=12*(a+(a==0)), digits=0"
    - "half [a] dozen -> n=6"
  number:
    - "(minus|negative) {unsigned} -> n=-a"
  loose_number:
    - "(a|an|a single) -> n=1"
    - "[a] (couple|pair) [of] -> n=2"
    - "{fraction}"
    - "{ones} (oh|o) {ones} -> n=a*100+b"
    - "{spoken} {spoken} -> n=a*100+b if b>=10"
    - "{decimals} -> if a.digits>=2"
  rank:  # first to ninety-ninth
    - "[{tens}] {first_ranks} -> n=a+b"
    - "tenth -> n=10"
    - "eleventh -> n=11"
    - "twelfth -> n=12"
    - "thirteenth -> n=13"
    - "fourteenth -> n=14"
    - "fifteenth -> n=15"
    - "sixteenth -> n=16"
    - "seventeenth -> n=17"
    - "eighteenth -> n=18"
    - "nineteenth -> n=19"
    - "twentieth -> n=20"
    - "thirtieth -> n=30"
    - "fortieth -> n=40"
    - "fiftieth -> n=50"
    - "sixtieth -> n=60"
    - "seventieth -> n=70"
    - "eightieth -> n=80"
    - "ninetieth -> n=90"
  first_ranks:
    - "first -> n=1"
    - "second -> n=2"
    - "third -> n=3"
    - "fourth -> n=4"
    - "fifth -> n=5"
    - "sixth -> n=6"
    - "seventh -> n=7"
    - "eighth -> n=8"
    - "ninth -> n=9"
  scale_rank:
    - "hundredth -> n=100"
    - "thousandth -> n=1e3"
    - "millionth -> n=1e6"
    - "billionth -> n=1e9"
    - "trillionth -> n=1e12"
  ordinal:
    - "{rank}"
    - "({digits}|{grouped}) (st|nd|rd|th)"
    - "{unsigned} [and] {rank} -> n=a+b if a>=100 and a%100==0"
    - "{scale_rank}"
    - "{unsigned} {scale_rank} -> n=a*b"

  # Quantities
  percentage:
    - "{number} (percent|per cent|pct) -> unit='percent'"
  currency_sign:
    - "¥ -> unit='JPY'"
  currency:
    - "([us] dollar[s]|buck[s]|usd) -> unit='USD'"
    - "(euro[s]|eur) -> unit='EUR'"
    - "(pound[s] [sterling]|quid|gbp) -> unit='GBP'"
    - "(yen|jpy) -> unit='JPY'"
    - "(yuan|rmb|cny) -> unit='CNY'"
    - "(rupee[s]|inr) -> unit='INR'"
    - "(canadian dollar[s]|cad) -> unit='CAD'"
    - "(australian dollar[s]|aud) -> unit='AUD'"
    - "([swiss] franc[s]|chf) -> unit='CHF'"
  money:
    - "(a|{number}) {currency} [[and] {small} (cent|cents|pence)] -> n=a+(not has(a.n))+c/100"
    - "{number} {currency} {spoken} -> n=a+c/100 if c>=10 and a%1==0"
    - "{currency_sign} {number} {currency} -> n=b"
    - "{number} (cent|cents) -> n=a/100, unit='USD'"
    - "{number} pence -> n=a/100, unit='GBP'"
  temperature:
    - "{number} [degree[s]|°] (celsius|centigrade|c) -> unit='celsius'"
    - "{number} [degree[s]|°] (fahrenheit|f) -> unit='fahrenheit'"
    - "{number} [degree[s]] kelvin -> unit='kelvin'"
    - "{number} degree[s] -> unit='degree'"
    - "{number} [degree[s]] below zero -> n=-a, unit='degree'"
    - "{temperature} below zero -> n=-a"
  loose_temperature:
    - "{number} -> unit='degree'"
  loose_percentage:
    - "{number} -> unit='percent'"

  # Durations
  unit:
    - "(second[s]|sec[s]) -> seconds=1"
    - "(minute[s]|min[s]) -> seconds=60"
    - "(hour[s]|hr[s]) -> seconds=3600"
    - "day[s] -> days=1"
    - "(week[s]|wk[s]) -> days=7"
    - "fortnight[s] -> days=14"
    - "month[s] -> months=1"
    - "(year[s]|yr[s]) -> years=1"
    - "decade[s] -> years=10"
  count:
    - "(a|an|another) -> n=1"
    - "[a] couple [of] -> n=2"
    - "([a] few|some|several) -> n=3"
    - "({fraction}|{fraction_sign}) [of] [a|an]"
    - "quarter [of] [an] -> n=0.25"
  length:
    - "({unsigned}|{count}) [more] {unit} [and {fraction}] -> years=(a+b+d)*c.years, months=(a+b+d)*c.months, days=(a+b+d)*c.days, seconds=(a+b+d)*c.seconds"
    - "{unsigned} (night|nights) -> days=a"
    - "{numeral} h -> seconds=a*3600"
    - "{numeral} d -> days=a"
  duration:
    - "{length}"
    - "{length} [and] {duration} -> if a.years*365+a.months*30+a.days+a.seconds/86400>b.years*365+b.months*30+b.days+b.seconds/86400"
    - "(all|the whole|the entire|whole) {unit}"
    - "{numeral} h {digits} m -> seconds=a*3600+b*60"
  loose_duration:
    - "{unit}"
    - "{numeral} s -> seconds=a"
    - "{numeral} m -> seconds=a*60"
  backward:
    - "{duration} -> years=-a.years, months=-a.months, days=-a.days, seconds=-a.seconds"
  from_now:
    - "(in|within|after) [about|around] {duration} [time] -> today=1"
    - "[in] {duration} (later|from now|hence) -> today=1"
    - "{backward} (ago|earlier|before now) -> today=1"

  # Times of day
  hour:
    - "{small} -> hour=a if a<=24"
  minutes:
    - "{spoken} -> if 10<=a<60"
    - "(oh|o|zero) {ones}"
    - "{digits} -> if a.digits==2 and a<60"
  offset:  # before "past" or "to"
    - "[a] quarter -> n=15"
    - "half -> n=30"
    - "{small} [minute[s]|min[s]] -> if 0<a<60"
  landmark:
    - "[12|twelve] [o'clock] (noon|midday|mid day|noontime) -> hour=12, pm=1"
    - "[12|twelve] [o'clock] (midnight|mid night) -> hour=12, pm=0"
  plain_clock:  # unmistakable, but without am or pm
    - "{written_clock}"
    - "{hour} (o'clock|oclock|ish)"
    - "{offset} past ({hour} [o'clock]|{landmark}) -> minute=a"
    - "[a] quarter (to|till|til|before|of) ({hour} [o'clock]|{landmark}) -> minute=-15"
    - "[a] quarter after {hour} [o'clock] -> minute=15"
    - "{small} (minute[s]|min[s]) (to|till|til|before) ({hour} [o'clock]|{landmark}) -> minute=-a if a<60"
    - "{small} (minute[s]|min[s]) after ({hour} [o'clock]|{landmark}) -> minute=a if a<60"
    - "[oh|zero] {hour} hundred hours -> pm=a>=12"
  loose_time:
    - "{hour}"
    - "{plain_clock}"
    - "{hour} {minutes} [o'clock] -> minute=b"
    - "{digits} . {digits} -> hour=a, minute=b if a<=24 and b.digits==2 and b<60"
    - "{digits} [hours|o'clock] -> hour=(a-a%100)/100, minute=a%100 if 3<=a.digits<=4 and a<=2400 and a%100<60"
    - "[oh|zero] {hour} hundred"
    - "{spoken} (to|till|til) ({hour} [o'clock]|{landmark}) -> minute=-a if a%5==0 and a<30 and a>b.hour"
    - "{spoken} after {hour} -> minute=a if a%5==0 and a<30"
    - "half {hour} -> minute=30"
  meridiem:
    - "(am|a.m) -> pm=0"
    - "(pm|p.m) -> pm=1"
  part:
    - "[early|late] morning[s] -> part_start=4, part_end=12"
    - "[early|late] afternoon[s] -> part_start=12, part_end=18"
    - "[early|late] evening[s] -> part_start=18, part_end=24"
    - "[late] night[s] -> part_start=18, part_end=30"
    - "lunch[time] -> part_start=12, part_end=14"
  time:
    - "{landmark}"
    - "{plain_clock}"
    - "{loose_time} {meridiem} -> if a.hour<=12 or b.pm"
    - "{written_clock} a -> pm=0"
    - "({written_clock}|{hour}) p -> pm=1"
    - "({loose_time}|{time}) (in the|at) {part}"
    - "{time} {part}"
    - "{part} [at|around|about] {time}"
    - "{part} (at|around|about) {loose_time}"
    - "at|around|by|until|till|before|after > {loose_time}"

  # Dates
  month:
    - "jan[uary] -> month=1"
    - "feb[ruary] -> month=2"
    - "mar[ch] -> month=3"
    - "apr[il] -> month=4"
    - "may -> month=5"
    - "jun[e] -> month=6"
    - "jul[y] -> month=7"
    - "aug[ust] -> month=8"
    - "sep[t|tember] -> month=9"
    - "oct[ober] -> month=10"
    - "nov[ember] -> month=11"
    - "dec[ember] -> month=12"
  weekday:
    - "mon[day|days] -> weekday=1"
    - "tue[s|sday|sdays] -> weekday=2"
    - "wed[s|nesday|nesdays] -> weekday=3"
    - "thu[r|rs|rsday|rsdays] -> weekday=4"
    - "fri[day|days] -> weekday=5"
    - "saturday[s] -> weekday=6"
    - "sunday[s] -> weekday=7"
  day:
    - "({small}|{ordinal}) -> day=a+b if 1<=a+b<=31"
  nth_day:
    - "{ordinal} [day] -> day=a if 1<=a<=31"
  year:
    - "{digits} -> year=a if a.digits==4 and 1000<=a<3000"
    - "{spoken} ({spoken}|(oh|o) {ones}) -> year=a*100+b+c if 15<=a<=21 and (b>=10 or c)"
    - "{unsigned} -> year=a if not a.digits and 1500<=a<2200 and a%1==0"
  any_year:
    - "{year}"
    - "{digits} -> year=a+2000-100*(a>=50) if a.digits==2"
  shift:
    - "(this|the current|current) -> n=0"
    - "[the] (next|following|coming|upcoming) -> n=1"
    - "[the] (last|previous) -> n=-1"
  which_year:
    - "[of|in] {year}"
    - "[of] {shift} year -> year_shift=a"
  which_week:
    - "{shift} week -> week_shift=a"
    - "[the] week after next -> week_shift=2"
    - "[the] week before last -> week_shift=-2"
  holiday:
    - "(christmas|xmas) [day] -> month=12, day=25"
    - "(christmas|xmas) eve -> month=12, day=24"
    - "boxing day -> month=12, day=26"
    - "new (year|year's) [day] -> month=1, day=1"
    - "new (year|year's) eve -> month=12, day=31"
    - "(valentine|valentine's) day -> month=2, day=14"
    - "(st|saint) (patrick|patrick's) [day] -> month=3, day=17"
    - "april (fool's|fools) [day] -> month=4, day=1"
    - "earth day -> month=4, day=22"
    - "(may day|international workers day) -> month=5, day=1"
    - "juneteenth -> month=6, day=19"
    - "independence day -> month=7, day=4"
    - "halloween -> month=10, day=31"
    - "veterans day -> month=11, day=11"
    - "(martin luther king [jr]|mlk) day -> month=1, weekday=1, nth=3"
    - "(presidents|president's) day -> month=2, weekday=1, nth=3"
    - "mother's day -> month=5, weekday=7, nth=2"
    - "memorial day -> month=5, weekday=1, nth=-1"
    - "father's day -> month=6, weekday=7, nth=3"
    - "(labor|labour) day -> month=9, weekday=1, nth=1"
    - "columbus day -> month=10, weekday=1, nth=2"
    - "thanksgiving [day] -> month=11, weekday=4, nth=4"
    - "black friday -> month=11, weekday=4, nth=4, days=1"
    - "cyber monday -> month=11, weekday=4, nth=4, days=4"
    - "easter [sunday|day] -> easter=1"
    - "good friday -> easter=1, days=-2"
    - "easter monday -> easter=1, days=1"
  numeric_day:  # month first, unless that cannot be
    - "{digits} / {digits} -> month=a, day=b if 1<=a<=12 and 1<=b<=31"
    - "{digits} / {digits} -> month=b, day=a if 12<a<=31 and 1<=b<=12"
  dashed_day:
    - "{digits} (-|.) {digits} -> month=a, day=b if 1<=a<=12 and 1<=b<=31"
    - "{digits} (-|.) {digits} -> month=b, day=a if 12<a<=31 and 1<=b<=12"
  yearly:
    - "{month} [the] {day}"
    - "{day} [of] {month}"
    - "[the] {nth_day} [of] {month}"
    - "{numeric_day}"
    - "{holiday}"
    - "[the] {ordinal} {weekday} (of|in) {month} -> nth=a if a<=5"
    - "[the] last {weekday} (of|in) {month} -> nth=-1"
    - "[the] (last day|end) of {month} -> day=-1"
  which_month:
    - "{shift} month -> month_shift=a"
    - "the month -> month_shift=0"
  calendar_day:
    - "{yearly} [{which_year}]"
    - "{yearly} (,|-|/) {year}"
    - "{month} {nth_day} {any_year}"
    - "{day} {month} {any_year} -> if a.digits"
    - "{numeric_day} / {any_year}"
    - "{dashed_day} (-|.) {any_year}"
    - "{year} [-|/] ({month} {day}|{day} {month})"
    - "{month} {year} (-|/) {day}"
    - "{day} (-|/) {year} {month}"
    - "{year} {digits} {digits} -> month=b, day=c if 1<=b<=12 and 1<=c<=31 and b.digits==2"
    - "{digits} -> year=(a-a%1e4)/1e4, month=(a%1e4-a%100)/100, day=a%100 if a.digits==8 and 19e6<a<21e6 and 100<a%1e4<1232 and 1<=a%100<=31"
    - "[the] {nth_day} [of] {which_month}"
    - "{which_month} [on] the {nth_day}"
    - "[the] (last day|end) of {which_month} -> day=-1"
    - "[the] {ordinal} {weekday} (of|in) {which_month} -> nth=a if a<=5"
    - "this {yearly} -> year_shift=0"
    - "{shift} {yearly} -> direction=a if a"
  week_day:
    - "[this|[this|the] (coming|upcoming)] {weekday}"
    - "(this|the) past {weekday} -> direction=-1"
    - "{shift} {weekday} -> week_shift=a if a"
    - "{which_week} [on] {weekday}"
    - "{weekday} [of] {which_week}"
    - "[the] {weekday} after next -> week_shift=2"
  date:
    - "(today|this day|the current day) -> today=1"
    - "(tomorrow|tmrw|tmr|tommorow|tomorow|[the] (next|following) day) -> today=1, days=1"
    - "(yesterday|[the] previous day) -> today=1, days=-1"
    - "{calendar_day}"
    - "{week_day}"
    - "{week_day} ({calendar_day}|{dashed_day})"
    - "{calendar_day} {weekday}"
    - "{weekday} (the {day}|{nth_day})"
    - "{week_day} {digits} -> day=b if 12<b<=31"
    - "on|for|by|until|till|around|before|after|from|since > the {nth_day}"
    - "on > {dashed_day}"
    - "{from_now} [on {weekday}] -> if a.seconds==0"
    - "{weekday} {from_now} -> if b.seconds==0"
    - "{duration} (after|from) {date} -> if a.seconds==0"
    - "{backward} before {date} -> if a.seconds==0"
    - "[the] day after {date} -> days=a.days+1"
    - "[the] day before {date} -> days=a.days-1"
  loose_date:
    - "[the] {day}"
    - "{dashed_day}"
    - "sat -> weekday=6"
    - "sun -> weekday=7"

  dated_part:
    - "(tonight|tonite|later tonight) -> today=1, part_start=18, part_end=30"
    - "this {part} -> today=1"
    - "last night -> today=1, days=-1, part_start=18, part_end=30"
    - "{date} [in the|at] {part}"
    - "[the] {part} (of|on) {date}"
  datetime:
    - "([right|just] now|at (the|this) moment|at this time|at present|asap|immediately) -> today=1"
    - "{from_now} -> if a.seconds"
    - "({date}|{dated_part}) [at|around|about|by|@|for] {time}"
    - "({date}|{dated_part}) (at|around|about|@) {loose_time}"
    - "{dated_part} {loose_time}"
    - "{time} [on|of] ({date}|{dated_part})"
    - "{loose_time} {dated_part}"
    - "{duration} (after|from) ({time}|{datetime}) -> if a.seconds"
    - "{backward} before ({time}|{datetime}) -> if a.seconds"
    - "([the] end of [the] day|eod) -> today=1, hour=23, minute=59, second=59"
    - "[the] end of [the] {date} -> hour=23, minute=59, second=59"

  # Intervals
  period:
    - "{which_week} -> grain=1"
    - "[the] week of {date} -> grain=1"
    - "[the|this|this coming] weekend -> week_shift=0, grain=2"
    - "{shift} weekend -> week_shift=a, grain=2"
    - "{shift} month -> month_shift=a, grain=3"
    - "{month} {which_year} -> grain=3"
    - "this {month} -> year_shift=0, grain=3"
    - "{shift} {month} -> direction=a, grain=3 if a"
    - "{shift} year -> year_shift=a, grain=4"
    - "{dated_part}"
  point:  # an end of a range
    - "({time}|{date}|{datetime}|{period})"
  any_point:
    - "({point}|{loose_time})"
    - "{month} -> grain=3"
  range:
    - "(from|between) {any_point} (to|until|till|through|and|-) {point} -> start=ref(a), end=ref(b)"
    - "(from|between) {point} (to|until|till|through|and|-) {any_point} -> start=ref(a), end=ref(b) if has(a.hour)==has(b.hour)"
    - "(from|between) {month} (to|until|till|through|and) {any_point} -> start=ref(a), end=ref(b) if b.grain==3"
    - "{loose_time} (to|-) {time} -> start=ref(a), end=ref(b)"
    - "{point} (to|until|till|through|-) {point} -> start=ref(a), end=ref(b)"
    - "[from] {yearly} (to|until|through|-) [the] {day} -> start=ref(a), end=ref(b)"
    - "[from] [the] {day} (to|until|through|-) {yearly} -> start=ref(a), end=ref(b)"
    - "(after|later than) {point} -> start=ref(a), n=1"
    - "(since|starting [from|at|on]) {point} -> start=ref(a)"
    - "(before|earlier than) {point} -> end=ref(a), n=1"
    - "(until|till|no later than) {point} -> end=ref(a)"
  interval:
    - "{period}"
    - "{range}"
    - "{part}"
    - "{date} {range} -> n=b"
    - "{range} [on] {date}"
    - "{date} (from|between) {loose_time} (to|until|till|and|-) {loose_time} -> start=ref(b), end=ref(c)"
    - "[the] (next|coming) {duration} -> today=1, grain=5"
    - "[the] (last|past|previous) {backward} -> today=1, grain=5"
    - "in|during|for|of > {month} -> grain=3"
    - "in|during > {year} -> grain=4"
  loose_interval:
    - "{month} -> grain=3"
    - "{year} -> grain=4"
    - "(from|between) {loose_time} (to|until|till|and|-) {loose_time} -> start=ref(a), end=ref(b)"
