# English phrases that have a role. docs/language-files.md explains the roles.
cues:
  # Courtesies
  padding:
    - "(please|pls|plz|kindly|pretty please)"
  opener:
    - "(hey|hi|hello|ok|okay|alright|all right|so|um|uh|oh|excuse me|pardon me|hey there|hi there)"
    - "(just|maybe|perhaps|possibly|quickly|actually|also|go ahead and|try to|try and)"
    - "[i'm|i am] [so|very|terribly] sorry [to (bother|trouble|disturb) you|to (ask|interrupt)|to be a (pain|bother|nuisance)] [again] [but]"
    - "i hate to (ask|bother you|trouble you) [but]"
    - "(if|when|whenever) you (get|have) [a|the] (chance|moment|minute|second|sec|time)"
    - "(if|when|whenever) you (can|could|would|will|like|please|are ready|'re ready)"
    - "if you (don't|wouldn't|do not|would not) mind"
    - "if (it's|it is|that's|that is) (ok|okay|alright|all right|possible) [with you]"
    - "if (it's not|it isn't|it is not|that's not) (too much|any|a) (trouble|bother|problem|to ask)"
    - "(if possible|if it's no trouble|if it's no bother)"
  opener request:
    - "(can|could|would|will|might) (you|u|ya)"
    - "(can't|couldn't|won't|wouldn't) you"
    - "(can|could|shall|may|might) we"
    - "(can|could|may|might) i (ask|get|trouble|bother) you (to|for)"
    - "(can|could) (someone|somebody)"
    - "(would|do|will) you mind [terribly|awfully|very much]"
    - "(would|do) you mind if (i|we)"
    - "(mind|care to|would you care to|would you like to|do you want to|feel free to)"
    - "(would|could|will|if) you [would|could] be (so kind|so good|kind enough|good enough|able|willing) [as] [to|and]"
    - "(are you able to|be so kind as to|be so kind and|be kind enough to)"
    - "[would you|could you|can you|will you] [please] be (a|an) (dear|darling|love|pal|star|angel|sweetheart|good sport|lamb) and"
    - "[would you|could you|can you|will you] [please] do (me|us) a [quick|small|big|huge] (favour|favor) [and]"
    - "do you (think|reckon|suppose) (you|we) (could|can|might|would)"
    - "(i don't suppose|i do not suppose|don't suppose) (you could|you can|you would|you'd|we could|you'd mind|you would mind)"
    - "i (was|am) (wondering|hoping) [if|whether|that] (you|we) (could|would|might|can) [be able to]"
    - "i (wonder|wondered|hope) [if|whether] (you|we) (could|would|might|can) [be able to]"
    - "i (wonder|was wondering) if (you'd|you would) mind"
    - "(would it be|is it|might it be) (possible|ok|okay|alright|too much trouble|too much to ask) [for you] to"
    - "[is there] any (chance|way) [that] (you|we) (could|can|might)"
    - "[is there] any chance [of]"
    - "(i'd|i would|we'd|we would) [really|greatly|much] (appreciate|love|like) [it] if you [could|would|'d]"
    - "(i'd|i would|we'd|we would) be [very|so|really|most] (grateful|glad|happy|thankful|obliged) if you [could|would|'d]"
    - "(it would|it'd|that would|would) be [really] (great|nice|lovely|good|wonderful|helpful|awesome|brilliant|fantastic) (if you [could|would|'d]|to)"
    - "(it wouldn't|it would not|it can't|it couldn't|wouldn't) hurt to"
    - "(i'd like|i would like|i'd love|i want|i need|we'd like|we need) you to"
    - "(i|we) (wouldn't|would not) mind [it] [if you]"
    - "(i|we) (wouldn't|would not) say no to"
    - "(why don't|why do not) (you|we)"
    - "(why not|how about [you|we]|what about|what do you say we)"
    - "you (couldn't|wouldn't mind) [possibly]"
    - "(you could|you can|you may|if you could|if you would|if you'd)"
    - "(don't|do not|dont ever|never) (forget|hesitate|fail) to"
    - "(remember to|be sure to|make sure [to|you|that you]|let's|let us)"
  opener inquiry:
    - "(would|do) you [happen to|by any chance] know"
    - "you (wouldn't|don't) happen to know"
  request:
    - "(can|could|may|might) i [please|just|possibly] (get|have|hear|see|listen|watch|order|book|speak|talk|ask|request)"
  closer:
    - "(thanks|thank you|thx|cheers|ta|many thanks) [very much|so much|a lot|in advance|kindly]"
    - "(for me|for us|much appreciated|if possible|by any chance)"
    - "(will|would|could|can|won't) (you|ya)"
    - "shall we"
    - "(if|when|whenever) you (can|could|would|will|like|please|are ready|'re ready)"
    - "(if|when|whenever) you (get|have) [a|the] (chance|moment|minute|second|sec|time)"
    - "if you (don't|wouldn't|do not|would not) mind"
    - "if (it's|it is|that's|that is) (ok|okay|alright|all right|possible) [with you]"
    - "if (it's not|it isn't|it is not|that's not) (too much|any|a) (trouble|bother|problem|to ask)"
    - "(if you'd|if you would) be so kind"
    - "(would|that would|that'd) be (great|nice|lovely|good)"

  # Negations
  prohibition:
    - "(don't|do not|never|never ever)"
    - "(don't|do not) (you dare|bother|ever|even)"
    - "(must|should|shall|need|ought|better|best|rather|let's|let us|prefer|try|to|please|sure|just) not"
    - "(mustn't|shouldn't|needn't|oughtn't|shan't|not to)"
    - "(can|could|would|will) you [please|maybe|just] not"
    - "(would|do) you mind not"
    - "no (need|reason|point|use|sense) [to|for|in]"
    - "(not necessary|unnecessary|not needed|not required|no longer (want|need)|not (want|need))"
    - "(i|we) (don't|do not|didn't|did not|never|wouldn't) (want|wanted|need|wish|ask|asked|say|said|tell|told|mean|meant|think)"
    - "(i'm|i am|we're|we are) not (asking|telling|saying|going to|ready to|trying to)"
    - "(rather|prefer|prefer it if|prefer if|prefer that|wish|if) you (didn't|did not|don't|wouldn't|not)"
    - "(you're not|you are not|you aren't) (allowed|supposed|meant|to)"
    - "(under no circumstances|on no account|in no case|by no means|no way|not now|not yet)"
    - "(hold off|refrain from|avoid|forget about|forget it|never mind|nevermind|scratch that)"
    - "(nobody|no one) (asked|told|wants|said|should|must|may|is to)"
    - "(refuse to|forbid|forbidden|prohibited|not allowed|not permitted|nothing|none of)"
  halt:
    - "(stop|quit|cease|cancel|abort|undo|skip)"
  ending:
    - "(off|out|pause|close|shut|end|kill|delete|remove|clear|disable|deactivate|mute|silence|quiet|dismiss|forget|erase|drop|hang up|enough|no|don't|do not)"
  denial:
    - "(not|cannot|can't|won't|wouldn't|couldn't|doesn't|didn't|isn't|aren't|wasn't|weren't|hasn't|haven't|hadn't|ain't|no longer)"
    - "(i|we) [still|just|usually|normally|really|also] (don't|do not)"
    - "(i|we|he|she|it|they) [have|has|had|'ve] never"
    - "(that|which|they) (don't|do not|never|shouldn't|should not)"
    - "(it|this) (shouldn't|should not)"
    - "(i|we) (see|have|got|had|received) no"
  absence:
    - "(no|no more|neither|nor)"
    - "without [the|any|a|an|my]"
  neutral:
    - "(no (problem|worries|rush|hurry|matter|later than|earlier than)|not only|or not|whether or not|non stop|can't wait)"
    - "(don't|do not) (let me forget|forget|worry)"
    - "(what a|have a|have the|one more thing|no one|as well as)"
    - "(i am|you are)"

  # Exceptions
  contrast:
    - "(not|and not|but not|just not|instead of|rather than|as opposed to)"
    - "not to"
  exclusion:
    - "(except|excepting|excluding|exclude|apart from|aside from|other than|besides|save for|barring|omitting|leaving out)"
    - "with the exception of"
    - "(but|and) (leave|skip|spare)"
    - "not (including|counting)"
  exclusion_after:
    - "(excepted|excluded)"
  but break:
    - "but"
  but contrast:
    - "(but not|just not|though not|only not)"
  but amount:
    - "minus"
  but:
    - "(bar|save|unless)"
  universal:
    - "(all|every|each|any|both|whole|entire|everything|everywhere|everyone|everybody|anything|anywhere|anyone|anybody|whatever|wherever|anytime)"
  conjunction:
    - "(and|or|plus|&)"
  break:
    - "(because|cause|so|so that|since|although|though|while|if you|as)"

  # Questions
  ask_state:
    - "(is|are|was|were|am|does|did|has|isn't|aren't|wasn't|doesn't|didn't|hasn't)"
    - "(do|don't) (i|we|they|you|these|those|the|my|our)"
    - "(have|haven't|had) (i|we|they|you|any|all)"
  ask_state break:  # a condition that opens the command is as good as a question
    - "(if|whether)"
  ask_state anywhere:
    - "(know|check|see|wonder|wondering|ask|asking|tell me|find out|sure|remember|confirm) (if|whether)"
  ask_fact:
    - "(what|what's|which|who|who's|whom|whose|where|where's|how's|when's)"
    - "when (is|are|was|were|do|does|did|will|would|should|can|has|have)"
    - "how (much|many|long|often|far|old|soon|fast|is|are|was|were|hot|cold|warm|high|low|big|loud|bright|full|late|early)"
    - "(at|in|on|for|to|from|by|since|until) (what|which)"
  ask_why:
    - "(why|how come|what for)"
  ask_how:
    - "how"
    - "(is there|what's the|what is the) [a|any|best|easiest] way to"
  ask_how anywhere:
    - "how (do|does|can|could|would|should) (i|you|we|one)"
    - "(know|tell me|show me|teach me|explain|wonder|wondering|learn) how (to|i|you)"
  ask_if:
    - "(should|shouldn't|must|shall) (i|we|the|my|it)"
    - "(can|could|may|might) (i|the|my|it|this|that|they|other|anyone|people)"
    - "(will|would|won't|wouldn't) (i|it|the|my|that|this|there|they|we)"
    - "(what if|suppose|supposing|imagine)"
  ask_if anywhere:
    - "what (happens|would happen|will happen|happened)"
    - "(is it|would it be) (safe|bad|wise|dangerous|legal|worth|a good idea|a bad idea|better)"
  inquiry:
    - "(tell me|tell us|show me|show|check|list|let me know|find out|look up|explain|i wonder|i was wondering)"
    - "(i want|i need|i'd like|i would like) to know"

  # Words of values
  amount:
    - "({unit}|{scale}|{currency}|{currency_code})"
    - "(hundred|hundreds|thousands|dozen|dozens|half|halves|quarter|quarters|thirds|fourths|fifths|tenths|point|negative|grand|k|couple|twice|double|triple)"
    - "and a (third|fifth|tenth|bit)"
    - "(percent|per cent|pct|degree[s]|celsius|centigrade|fahrenheit|kelvin|cent[s]|pence|millisecond[s]|centuries|century|below zero)"
    - "(peso[s]|krona|kronor|kroner|ruble[s]|rouble[s]|lira|rand|zloty|dirham[s]|bitcoin[s]|canadian|australian)"
  calendar:
    - "({weekday}|{month}|{part}|{holiday}|{meridiem}|{rank})"
    - "(today|tomorrow|yesterday|tonight|noon|midday|midnight|o'clock|weekend|weekday|ago|eve|dawn|dusk|sunrise|sunset)"
    - "(utc|gmt|est|edt|cst|cdt|mst|mdt|pst|pdt|cet|cest|bst|ist|pt|et|ct|eastern|pacific|central time|lunar)"
  recurrence:
    - "(every|each|daily|nightly|weekly|monthly|yearly|hourly|annually|biweekly|fortnightly|everyday|weekdays|weekends|every other)"
    - "(mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays|mornings|afternoons|evenings)"
  modifier:
    - "(before|after|since|until|till|past|next|last|previous|following|coming|upcoming|end of|start of|beginning of|middle of|mid)"
  range_link:
    - "(to|or|and|through|thru|of|per|a|an|times|x|less|plus|over)"
  date_link:
    - "(at|on|of|in|the|this|from)"
  quote:
    - "(saying|know that|that says|which says|and say|to say|that reads|and tell (him|her|them) [that]|telling (him|her|them) [that])"
