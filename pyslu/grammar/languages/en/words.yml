# English. The sentences here are model-written.
pretrained: sentence-transformers/all-MiniLM-L6-v2
encoder: sentence-transformers/all-MiniLM-L6-v2
megabytes: 14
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
equivalents:  # where one intent has verbs of both sides, those on the right also do for the left
  - open close shut / turn switch
opposites:  # a word on one side undoes those on the other
  - on enable activate / off disable deactivate
  - open opened / close closed shut
  - lock locked / unlock unlocked
  - freeze block / unfreeze unblock
  - mute / unmute
  - arm / disarm
  - connect pair / disconnect unpair
  - subscribe / unsubscribe
  - install / uninstall
  - start begin resume / stop pause end
  - add create / remove delete erase
  - set book order schedule reserve / cancel delete remove
  - raise increase / lower decrease reduce
  - buy / sell
  - deposit / withdraw
  - accept approve / decline reject
  - next / previous
special_verbs:  # those on the left are only for an intent that has a word of their line
  - delete erase wipe cancel / remove clear stop end off drop discard undo void empty reset scrap
  - rename / name change call edit
  - clean wash dust polish scrub rinse descale / cleaning vacuum mop tidy laundry wipe
  - repair mend / fix broken service maintenance damaged report
  - measure / check how what much read
  - paint / colour color draw
  - buy purchase order / shop shopping get book reserve reorder pay cart basket bring make send want
  - snooze postpone / delay later pause stop reschedule move
  - pair unpair sync / connect disconnect link bluetooth add
  - install uninstall download upgrade / update add get remove delete
  - edit modify / change update correct set adjust
  - share forward / send post tweet email skip next seek
  - sell / trade list exchange
  - print / printer show tell give
  - recharge refill / charge fill top add order
  - copy duplicate / save send repeat
  - restart reboot / reset start again over repeat replay
personal: [i, me, my, we, us, our, you, your]
waking: [wake, alarm, alarms, get me up]
inflections:  # "would you mind closing"
  - "(?<=[^aeiou])e$ -> ing"
  - "^([^aeiou]*[aeiou])([bdgmnpt])$ -> \\1\\2\\2ing"
  - "(?<=[a-z]{2})$ -> ing"
