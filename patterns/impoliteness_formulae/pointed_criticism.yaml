version: 1
rules:
  - id: formulae.pointed_criticism.your_work.is
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: likely
    precision: 0.80
    measured_on: 46
    description: Says that what the addressee said or made is worthless.
    phrase:
      - (your $any_modifier{0,2} | (this | that | these | the (whole | entire)) (whole | entire | last | first |
          $expletive)?) $contribution (here | above)? $intensifier? $is_or_seems as? $verdict_lead_in ((a | an)?
          ($worthless_quality | $poor_quality) | $worthless_thing)
      - -(on | of | to | in) (your $any_modifier{1,2} | yours | (this | that) $any_modifier of yours) $is_or_seems
          $verdict_lead_in ($worthless_quality | $rubbish | shit | a (joke | disgrace | lie)) !$any_modifier
      - (your $any_modifier{0,2} | this | that) $contribution -thread $intensifier? (sucks | suck | stinks | (reeks |
          reek | smacks) of | (makes | make) ($intensifier no | zero | no $expletive) sense | (has | have) (no | zero)
          (merit | substance) | (adds | add) absolutely? nothing)
      - (what | everything | all | every _? thing) (you | your) _{0,2} $utter_words _{0,3} (is | was) $verdict_lead_in
          ($harsh_verdict | lies | a lie | -(what you _ is | what you _ _ is) wrong) !$any_modifier
    match:
      - "[Your whole argument is utter drivel]."
      - "[Your chart is laughable]."
      - "[Your analogy has zero merit]."
      - "[Everything you wrote is gibberish]."
    no_match: [Your argument is not stupid., My argument is rubbish.]

  - id: formulae.pointed_criticism.your_work.epithet
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: likely
    precision: 0.77
    measured_on: 87
    description: Refers to what the addressee said or made with a word of scorn.
    phrase:
      - your $intensifier? ($any_modifier ,?){0,2} ($worthless_quality | shitty | bullshit | crappy) !($person_noun |
          $rude_name | $body_part | little | life | mouth | brain | mind) ($any_modifier | $contribution)
      - your $intensifier? ($any_modifier ,?){0,2} ($poor_quality | $vile_adjective) ,? $any_modifier{0,2} $contribution
      - your ($any_modifier ,?){0,3} ($rubbish | lies !(in | is | with)) -(your trash | your garbage | your rubbish |
          stupidity | idiocy | bunk | manure | of your crap) !$thing_noun
      - (idiocy | stupidity | absurdity | insanity | silliness | ignorance) of your
    match:
      - Take [your ridiculous banner] down.
      - Stop pushing [your baseless theory].
      - I have read [your partisan hogwash].
      - I marvel at the [absurdity of your] plan.
    no_match: [Take your trash out., Your garbage collector pauses too often.]

  - id: formulae.pointed_criticism.long_subject
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: possible
    precision: 0.58
    measured_on: 12
    description: Describes what the addressee said, then calls it worthless.
    phrase: your $any_modifier{0,2} $contribution !(says | said | shows | suggests | implies | claims | assumes | is |
      was) _{1,12} (is | are | was) $intensifier{0,2} ($worthless_quality | $poor_quality | $rubbish) (<end> | and)
    when: your _{0,2} $contribution ~{2,20} (is | are | was | were) _{0,3} $harsh_verdict
    tree:
      be: (is | are | was | were)
      be > work: $contribution:nsubj
      work > owner: your:poss
      be > verdict: $harsh_verdict:acomp|attr
    match:
      - "[Your comment about fares going up is brain-dead]."
      - "[Your replies in the other thread were pointless] from the start."
    no_match: [Your comment says that the law is absurd.]

  - id: formulae.pointed_criticism.that_is
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: likely
    precision: 0.75
    measured_on: 88
    description: Waves what was said away as stupid or as rubbish.
    phrase:
      - ($clause_opening | ^ _ _? | think | but) [(this | that) $intensifier? !was $is_or_seems $verdict_lead_in
          ($worthless_quality | silly | hypocritical | disingenuous | dishonest | $worthless_thing)] !($thing_noun | in
          | of me)
      - (this | that) (is | was) $intensifier{0,2} such? (a | an | one)? $verdict_lead_in ($worthless_quality |
          $poor_quality | bullshit | garbage) (,? and? $any_modifier){0,2} ($contribution -(terrible idea | horrible
          idea) | thing to (say | write | post | ask) | way (to think | of thinking))
      - ($most_worthless | (worst | most _? $poor_quality) &(_? $contribution)) (,? $any_modifier){0,3} (i have | i ever
          | i think i have | you have | you (can | could))
      - (this | that | yours) (is | was | has got? to be | (might | may | must) be) _{0,2} (one of)? the single?
          $most_worthless $any_modifier? ($contribution | thing | things | shit)
      - ^ (this | that | it) $intensifier? makes (absolutely no | no $expletive | zero | literally no | no &(sense (at
          all | whatsoever))) sense
      - ^ $order_filler{0,2} [(it is | its | which is) $verdict_lead_in (stupid | dumb | retarded | ignorant | idiotic |
          pathetic | moronic | bullshit | nonsense | nonsensical | laughable | a ($utter | flat out | straight up |
          $expletive) lie)] (<end> | and | as)
    unless: (stupid | dumb | silly) (question | idea) ,? but | (sorry | apologies | maybe | probably | perhaps | know)
      _{0,5} (stupid | dumb | silly) (question | idea)
    match:
      - Sorry but [that's complete hogwash].
      - "[That is a feeble excuse]."
      - It's the [dumbest plan I have] seen.
      - "[This is the stupidest plan] yet."
      - "[That makes zero sense]."
      - "[It's plain nonsense]."
    no_match: [This is garbage collection., That is not stupid., That was brilliant.]

  - id: formulae.pointed_criticism.exclamation
    label: POINTED_CRITICISM
    subtype: exclamation
    certainty: likely
    precision: 0.78
    measured_on: 82
    description: Greets what was said with a bare word of scorn.
    phrase:
      - ^^ $order_filler{0,2} ,? [(how | talk about | such | what | same old | more)? $utter? $verdict_lead_in
          ($worthless_quality | $rubbish)] (!~ | &(<.> | <!> | <...> | <emoji>) | ,? (really | lol) | and _{1,2} <stop>
          | as (hell | fuck | usual | always) | at best)
      - what (a | an) $utter? ((load | pile | bunch | crock | heap) of $any_modifier? ($rubbish | shit | bull) |
          $expletive? (joke | crock) <end>)
      - ^ $order_filler{0,2} [what (a | an)? $verdict_lead_in (($worthless_quality | $poor_quality | $insult_adjective)
          (,? and? $any_modifier){0,2} ($contribution | $rubbish | thing to | way to) | $worthless_quality
          !($person_noun | $thing_noun | $rude_name) $any_modifier)]
      - ^^ ($interjection ,?)? [(a | an | yet? another | such (a | an)? | more)? $intensifier{0,2} ($worthless_quality |
          bullshit | garbage | shitty | silly | useless | childish) (,? $any_modifier){0,2} $contribution] !(but | <:> |
          , but | <?>)
      - ^^ $order_filler{0,2} ,? [(more | typical | usual | just | pure | total | such) $any_modifier{1,3} $rubbish]
          (<end> | from)
      - ^^ $order_filler{0,2} [(-no bullshit | nonsense | bollocks | rubbish | hogwash | baloney | horseshit | i call
          (bullshit | bs) | (nice | great | another) (strawman | straw man | deflection))] (<end> | that | you | i)
      - (how $intensifier? ($worthless_quality | silly | crazy) ((that | this | (this | your) $any_modifier?
          $contribution) (sounds | is | are | was) | is (this | that)) | what (kind of | sort of)? $any_modifier?
          $rubbish is (this | that))
    unless: ^^ $any_modifier (question | idea) <end>
    match:
      - "[Utter tripe]."
      - "[What a load of codswallop]."
      - "[What a brainless, idiotic reply]."
      - "[Another silly column]."
      - "[Typical town hall claptrap]."
      - "[Nonsense], it was shut all week."
      - Look [how daft that sounds].
    no_match: [Rubbish is collected on Mondays., What a lovely idea.]

  - id: formulae.pointed_criticism.talking_rubbish
    label: POINTED_CRITICISM
    subtype: complaint
    certainty: possible
    precision: 0.74
    measured_on: 44
    description: Complains that the addressee is producing rubbish.
    phrase:
      - (you | stop | quit | keep | please do not | ^ do not) $any_modifier? (are | keep | just | have been | to){0,2}
          $utter_words (off | me | us | up)? (this | that | any | such | the | same | more | some | a lot of){0,2}
          $any_modifier{0,2} ($rubbish | lies | filth)
      - -(they | he | she | who) $spout off? (this | that | such | the same | your) $any_modifier{0,2} ($rubbish | lies
          | shit | filth | hate)
      - (you _{0,3} | stop | quit) $utter_words (such | these | those | a | an | the | some | something | more | a lot
          of){0,2} $intensifier? ($worthless_quality | shitty | useless) !$person_noun $any_modifier
      - ($rubbish | shit | lies) (that? you (are | have | just | keep){0,2} $utter_words | from you)
      - ((cut | enough (of | with) | drop | spare (me | us)) (the | this | that) | (stop | quit) (with? (the | your |
          this | all this) | with)) $any_modifier? (crap | bullshit | bs | nonsense | drivel)
      - you (are not making | make no | make zero) any? $expletive? sense
    match:
      - "[You keep spouting nonsense]."
      - Why [peddle such drivel] here?
      - "[You say such inane things]."
      - Look at the [twaddle you wrote].
      - "[Cut the crap]."
      - "[You make no sense]."
    no_match: [I was talking nonsense., You post the letters.]

  - id: formulae.pointed_criticism.making_things_up
    label: POINTED_CRITICISM
    subtype: complaint
    certainty: possible
    precision: 0.63
    measured_on: 19
    description: Accuses the addressee of inventing things.
    phrase:
      - (talking | talk | (pull | pulls | pulled | pulling) _{0,4}) out of? your (ass | butt)
      - ((you | your) (are | keep)? $intensifier{0,2} | stop | quit) (making | make | made) ((shit | crap) up | up (shit
          | crap | lies))
      - $order_start [(stop | quit) (with the | your $expletive?)? (lying | bullshitting | making (things | stuff |
          this) up)] !(on | down | in)
    match: ["You [pulled that figure out of your ass].", "[You're just making shit up].", "Oh, [stop lying]."]
    no_match: [You made the beds up., Stop lying on the floor.]

  - id: formulae.pointed_criticism.folly
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: possible
    precision: 0.68
    measured_on: 18
    description: Says that the addressee is grossly wrong or adds nothing.
    phrase:
      - you are $intensifier? ($expletive | laughably | hilariously | embarrassingly | spectacularly | painfully | all
          kinds of) _? wrong
      - you $intensifier? have? (add | added | contribute | contributed | bring | have) absolutely? nothing (of (value |
          substance) | useful | intelligent | to the (conversation | discussion))
      - (it is | its | that is | this is) $verdict_lead_in ($worthless_quality | nonsense) (and _)? (that you | how you
          | for you | to ($argue | think | believe))
    match: ["[You are laughably wrong].", "[You contribute nothing of value].", "[It's absurd to claim] otherwise."]
    no_match: [It's ridiculous how fast it runs., You are wrong about the date.]

  - id: formulae.pointed_criticism.verdict_on_a_move
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: likely
    precision: 0.83
    measured_on: 14
    description: Calls an act of arguing stupid or worthless.
    phrase: $clause_opening [($arguing | to $argue | the (fact | idea) that you | for you to) ~{1,20} (is | was)
      $verdict_lead_in ($worthless_quality | $rubbish | silly | dishonest | naive)] (<end> | and | at best)
    match: ["[Comparing a fine to a flogging is idiotic]."]
    no_match: [Comparing prices is sensible.]

  - id: formulae.pointed_criticism.scorn.framed
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: likely
    precision: 0.79
    measured_on: 125
    description: Calls words or ideas rubbish or idiocy, though perhaps not the addressee's own.
    phrase:
      - (($utter | $insult_adjective | $expletive | same old | such | absolutely | (load | pile | crock | bunch) of)
          $rubbish -(trash | garbage | stupidity | crap | patent nonsense) | (blatant | pathetic | ridiculous |
          disgusting) (lie | lies))
      - (is | are) $intensifier{0,2} [(nonsense | horseshit | drivel | hogwash | poppycock | tripe | gibberish)] <end>
      - -(pull | pulls | pulling) (this | such) (kind of | sort of | $any_modifier{1,2})? (nonsense | drivel | horseshit
          | bullshit | bs | tripe | hogwash | idiocy | twaddle | stupidity | gibberish | (crap | garbage)
          !$any_modifier)
      - -(his | her | their | 's) ($worthless_quality | bullshit | silly | lame | petty | childish | juvenile | feeble |
          hysterical | disingenuous | pointless | useless | shitty) ,? $any_modifier? (argument | arguments | analogy |
          comparison | comparisons | comment | comments | logic | reasoning | strawman | statement | statements | reply
          | response | accusation | accusations | assertion | assertions | attacks | claim | claims | post | posts |
          remark | remarks | rant | opinion | opinions | excuse | assumption | assumptions | attempt | generalization |
          generalizations)
    unless: (my | i made | i have made | sorry) _{0,3} ($worthless_quality | $rubbish | silly)
    match:
      - The second half is [pure drivel].
      - The figures are [hogwash].
      - Who prints [this tripe]?
      - Three pages of [idiotic reasoning].
    no_match: [Ignore my stupid comment., The bins are full of rubbish.]

  - id: formulae.pointed_criticism.scorn.stressed
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: possible
    precision: 0.48
    measured_on: 33
    description: Calls something stupid or dishonest, with added emphasis.
    phrase:
      - (is | are) $intensifier{0,2} (beyond | plain | downright | frankly | patently | straight up | simply | utterly)
          ($worthless_quality | silly)
      - (is | are) $intensifier{0,2} ($worthless_quality | $insult_adjective) (, | and | or) $intensifier?
          ($worthless_quality | $poor_quality)
      - (willfully | wilfully | intellectually | proudly) (ignorance | ignorant | dishonest | lazy | obtuse |
          disingenuous | blind)
      - (kind | level | amount) of (stupid !$any_modifier | stupidity | idiocy | ignorance)
    match:
      - The timetable [is beyond absurd].
      - The poster [is vapid and smug].
      - A [wilfully obtuse] reading.
      - That takes a rare [level of idiocy].
    no_match: [The view is simply lovely.]

  - id: formulae.pointed_criticism.scorn_in_reply
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: possible
    precision: 0.67
    measured_on: 86
    description: Speaks of rubbish, or of worthless words, in a sentence about the addressee.
    phrase: (you | your) ~{0,12} [nonsense | bullshit | bs | drivel | tripe | gibberish | horseshit | hogwash | twaddle
      | claptrap | idiocy]
    unless: thanks | thank you | sorry | agree | you are right | if you
    match: ["You repeat the same [nonsense] each week."]
    no_match: [Thank you for reading my nonsense.]
