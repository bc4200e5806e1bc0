version: 1
rules:
  - id: formulae.pointed_criticism.your_work
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: likely
    description: Calls what the addressee said or made worthless.
    phrase:
      - (your | this | that | these) _{0,2} $contribution (here | above)? $intensifier? $is_or_seems $intensifier{0,3} (_ and)? ($worthless_quality | $poor_quality | (full of | a (load | pile | bunch) of)? $utter? $rubbish)
      - your _? $contribution $intensifier? (sucks | suck | stinks | (makes | make) (absolutely | literally)? (no | zero) $expletive? sense)
      - (what | everything | all) you (just | have | are)? (said | wrote | posted | saying | say) is $intensifier{0,2} $utter? ($worthless_quality | $rubbish)
      - your $intensifier? ($worthless_quality | shitty | bullshit | garbage | crappy | lame | silly) _? $contribution
      - your ($scornful | $utter)? $rubbish -(trash | garbage | stupidity | idiocy | bunk)
    tree:
      be: (is | are | was | were)
      be > work: $contribution:nsubj
      work > owner: your:poss
      be > verdict: (stupid | dumb | idiotic | moronic | ridiculous | laughable | absurd | ludicrous | pathetic | asinine | nonsense | bullshit | garbage | rubbish | embarrassing):acomp|attr
    match: ["[Your whole argument is utter drivel].", "[Your claim about the bus fares is laughable]."]
    no_match: [Your argument is not stupid., Take your trash out., My argument is rubbish.]

  - id: formulae.pointed_criticism.that_is
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: likely
    description: Waves what was said away as stupid or as rubbish.
    phrase:
      - $clause_opening [(this | that) $is_or_seems $intensifier{0,3} (_ and)? ($worthless_quality | (a (load | pile | bunch | crock) of | some | such)? $utter{0,2} $rubbish)] !(collection | collector | day | bag | can | bin)
      - ^^ $order_filler{0,2} [(it is | its) $intensifier{0,3} $utter? ($worthless_quality | $rubbish)] <end>
      - (this | that) (is | was) $intensifier{0,2} such? (a | an) $intensifier{0,2} ($worthless_quality | bullshit | garbage | terrible | horrible | shitty | silly) $expletive? ($contribution | thing to say | way to)
      - the single? $most_worthless $expletive? ($contribution | thing | things | shit) (i have | i ever | ever | you have | on)
      - (this | that) (is | has to be | might be | may be) $intensifier? (one of)? the $most_worthless
      - (this | that) makes (absolutely no | no $expletive | zero | literally no) sense
    unless: (i | my) (dumbass | stupid | dumb)
    match: ["Sorry but [that's complete hogwash].", "[This is the dumbest] plan yet."]
    no_match: [This is garbage collection., That is not stupid., That was brilliant.]

  - id: formulae.pointed_criticism.exclamation
    label: POINTED_CRITICISM
    subtype: exclamation
    certainty: likely
    description: Greets what was said with a bare word of scorn.
    phrase:
      - ^^ $order_filler{0,2} ,? [(how | talk about | such | what | same old | more)? ($intensifier | $utter){0,3} (_ and)? ($worthless_quality | $rubbish)] (<stop> | and _ <stop> | lol)
      - ^^ $order_filler{0,2} [$utter? $rubbish] <end>
      - what (a | an) $utter? (load | pile | bunch | crock | heap) (of ($utter | $scornful)? ($rubbish | shit | bull) | <end>)
      - (what (a | an) (_ ,?)? | ^^ (another | such a)?) $intensifier{0,2} ($worthless_quality | bullshit | garbage | shitty) $expletive? ($contribution | thing to say)
      - ^ (i call (bullshit | bs) | what a joke)
    match: ["[Utter tripe].", "[What a brainless, idiotic reply]."]
    no_match: [Rubbish is collected on Mondays., What a lovely idea.]

  - id: formulae.pointed_criticism.talking_rubbish
    label: POINTED_CRITICISM
    subtype: complaint
    certainty: likely
    description: Complains that the addressee is producing rubbish.
    phrase:
      - (you | stop | quit) (are | keep | just | have been){0,2} (talking | spouting | spewing | posting | peddling | spreading | writing | spout | spew | post) (this | that | such | the | $scornful | $utter){0,3} $rubbish
      - (talking | talk | pulled _{1,2} | pulling _{1,2}) out of? your ass
      - (with | enough of | spare (me | us)) (this | that | the) $scornful? (bullshit | nonsense | drivel | bs) <end>
      - ^ cut the (crap | bullshit | bs | shit)
    match: ["[You keep spouting nonsense].", "[Cut the crap]."]
    no_match: [I was talking nonsense., You post the letters.]
