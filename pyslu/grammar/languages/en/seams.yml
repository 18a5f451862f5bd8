# English phrases that join, correct or answer commands. docs/language-files.md explains the roles.
seams:
  # Several commands
  joiner:
    - "(and|plus|&|as well as|along with|but)"
  sequel:
    - "(then|also|after that|afterwards|afterward|finally|lastly|meanwhile|additionally|in addition)"
    - "(one more thing|another thing|at the same time|in the meantime|on top of that|followed by)"
    - "(while|whilst) (you're|you are) (at it|there)"
    - "(when|once) (that's|that is|you're|you are) done"
  also:
    - "(too|as well|each|again|first|both|either|now|back|next)"
    - "(right now|right away|straight away|immediately|currently|at the moment|still|completely|fully)"
  pronoun:
    - "(it|them|that|those|him|her|that one|in there)"
  determiner:
    - "(the|a|an|my|our|your|some)"
  pair:
    - "between"
  scope ask_state:
    - "(did|didn't|have|haven't|do|does) (i|we|you|he|she|they|anyone|someone)"
  scope:
    - "(should|shouldn't|must|shall) (i|we)"
    - "how (do|does|can|could|would|should) (i|you|we|one)"
    - "(how to|why|never|never ever|whether)"
    - "no (need|reason|point|use|sense) [to|for|in]"
    - "(i|we) (don't|do not|didn't|did not|never|wouldn't) (want|wanted|need|wish|ask|asked|say|said|tell|told)"
    - "(i don't want you to|you should not|shouldn't|mustn't|should not|must not|neither)"
    - "(is it|would it be) (safe|bad|wise|dangerous|legal|worth|a good idea|a bad idea|better)"
  scope prohibition:
    - "(don't|do not) (have|need) to"
  condition:
    - "(if|unless|when|whenever|until|in case|as soon as|what if|suppose|supposing|imagine)"
    - "what (happens|would happen|will happen|happened)"
    - "(said|says|told|already|used to|yesterday)"
  remark:
    - "(it's|it is|it was|its|that's|there's|there is|i'm|i am|we're|we are|they're|they are|i've|i feel|it feels|it looks)"
    - "(i|we) (lost|forgot|think|guess|left|just|hate|love)"
  speaker:
    - "(i|we|my|our)"
  adjunct:
    - "(in|on|at|for|from|with|without|after|before|during|by|about|regarding)"
  onset:
    - "(i|we) (want|need|wanna|wish)"
    - "(i'd|i would|we'd|we would) (like|love)"
  verb:
    - "(activate|add|adjust|announce|answer|arm|ask|block|book|boost|brew|brighten|bring|broadcast|buy|calculate|call|cancel|change|charge|clean|clear|close|connect|continue|convert|cool|crack|crank|create|cut)"
    - "(deactivate|decrease|delete|dial|dim|disable|disarm|disconnect|display|download|draw|drive|drop|email|enable|end|find|flip|freeze|get|give|go|google|heat|help|hide|increase|install|jot)"
    - "(keep|kill|launch|leave|let|lift|listen|lock|look|lower|make|message|move|mute|navigate|note|notify|open|order|pause|pay|phone|play|power|preheat|print|pull|pump|put|queue)"
    - "(raise|rate|read|record|reduce|remind|remove|rename|repeat|reply|reserve|reset|restart|resume|rewind|ring|roll|run|save|say|schedule|search|secure|send|set|share|shuffle|shut|silence|skip|snooze|start|stop|stream|switch)"
    - "(take|tell|text|transfer|translate|tune|turn|unlock|unmute|update|vacuum|wake|warm|watch|wire|write|stick|pop|fire|fetch|grab)"
  relaying:
    - "(remind|reminder|text|message|note|announce|announcement|broadcast|email|jot|write|reply|tweet|post|translate)"
  direction:
    - "(on|off|up|down|out)"

  # Corrections and replies
  repair:
    - "(sorry|actually|wait|rather|or rather|oops|whoops|hang on|hold on|my bad|my mistake|excuse me|pardon me)"
  retraction:
    - "(no|nope|nah)"
  repair retraction:  # enough by itself
    - "(i mean|i meant|correction|scratch that|strike that|that's wrong|that's not right|wrong (one|thing|way|name|person|number|place|room|day|time))"
    - "(on second thought[s]|come to think of it|make that|change that to|i changed my mind|i've changed my mind)"
    - "([let me] start (over|again)|let me rephrase [that]|i take that back|change of plan[s]|the other way [round|around])"
  cancel:
    - "(never mind|nevermind) [that|it]"
    - "(forget|ignore|disregard|cancel|scrap|scratch|strike|skip) (it|that|all that|all of that|the whole thing)"
    - "forget [about] the"
    - "(forget about it|forget i (said|asked) [that|anything])"
  cancel at_end:
    - "(leave it as it is|leave it alone|leave it|leave them|don't bother|do not bother|doesn't matter|it doesn't matter|no need)"
  restating:
    - "(make it|change it to|i said|i meant to say|let's say|let's do|go with)"
  restating joiner:
    - "(what about|how about|[do the] same [thing] (for|in|with|to))"
  instead:
    - "instead"
  assent:
    - "{yes}"
