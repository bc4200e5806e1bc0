version: 1
rules:
  - id: formulae.pointed_criticism.your_work
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: likely
    description: Calls what the addressee said or made worthless.
    phrase:
      - (your _{0,2} | (this | that | these | the (whole | entire)) (whole | entire | last | first | $expletive)?)
          $contribution (here | above)? $intensifier? $is_or_seems $intensifier{0,3} (_ and)? ($worthless_quality |
          $poor_quality | (full of | a (load | pile | bunch) of)? $utter? $rubbish)
      - your _? $contribution $intensifier? (sucks | suck | stinks | (makes | make) (absolutely | literally)? (no |
          zero) $expletive? sense)
      - (what | everything | all) you (just | have | are)? (said | wrote | posted | saying | say)
          is $intensifier{0,2} $utter? ($worthless_quality | $rubbish)
      - your $intensifier? $any_modifier? ($worthless_quality | shitty | bullshit | crappy | lame) $any_modifier
      - your silly $contribution
      - your $any_modifier{1,2} (is | are) $intensifier{0,2} (a | an)? $utter? ($worthless_quality | $rubbish | shit |
          joke | nightmare | disgrace) <end>
      - (this | these | those | that | such | such a | such an)
          $intensifier? $worthless_quality $any_modifier? $contribution
      - your _? $contribution (that | about | of | on | to) _{1,12} is $intensifier{0,2} ($worthless_quality |
          $rubbish) <end>
      - your $any_modifier{0,2} $rubbish -(trash | garbage | rubbish | stupidity | idiocy | bunk | manure)
      - (the fact | the idea | to (think | say | claim | suggest)) that? (you | my | i)
          _{1,20} is $intensifier{0,2} $worthless_quality
      - your $any_modifier{1,2} sucks <end>
      - your (point | argument | comment) is (completely | totally | utterly) (irrelevant | wrong)
      - (everything | anything | nothing) that? (you are | your | you) (saying | say | said)
          (is $intensifier? ($poor_quality | a lie | wrong) | makes any? sense)
    match: ["[Your whole argument is utter drivel].", "[Your claim about the bus fares is laughable]."]
    no_match: [Your argument is not stupid., Take your trash out., My argument is rubbish.]

  - id: formulae.pointed_criticism.long_subject
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: likely
    description: Describes what the addressee said, then calls it worthless.
    when: your _{0,2} $contribution ~{2,20} (is | are | was | were) _{0,3} $harsh_verdict
    tree:
      be: (is | are | was | were)
      be > work: $contribution:nsubj
      work > owner: your:poss
      be > verdict: $harsh_verdict:acomp|attr
    match: ["[Your replies to the other members are nonsensical]."]
    no_match: [Your comment says that the law is absurd.]

  - id: formulae.pointed_criticism.that_is
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: likely
    description: Waves what was said away as stupid or as rubbish.
    phrase:
      - ($clause_opening | ^ _ | because | think | but) [(this | that) $is_or_seems $intensifier{0,3} (_ and)?
          ($worthless_quality | silly | (a (load | pile | bunch | crock) of | some | such)?
          $utter{0,2} $rubbish)] !(collection | collector | collected | day | bag | can | bin | in)
      - ^^ $order_filler{0,2} [(it is | its) $intensifier{0,3} $utter? ($worthless_quality | $rubbish)] (<end> | and)
      - (this | that | it) (is | was) $intensifier{0,2} such? (a | an | one) $intensifier{0,2} (_ and)?
          ($worthless_quality | bullshit | garbage | terrible | horrible | awful | shit | shitty | silly | lame)
          (and _ | $any_modifier)? ($contribution | thing to say | worldview | way (to think | of thinking))
      - $most_worthless (,? $any_modifier){0,3} (i have | i ever | i think i have | ever | you have | that ever |
          on (this | reddit | the internet))
      - (this | that | yours) (is | was | has got? to be | might be | may be | must be) _{0,2} (one of)?
          the single? ($most_worthless | worst $any_modifier? $contribution)
      - (this | that) makes (absolutely no | no $expletive | zero | literally no) sense
      - ^ (this | that) is $intensifier? (a ($utter | $expletive) joke | a (load | pile | crock) of (shit | bull) |
          embarrassing | a disgrace) <stop>
      - how $intensifier? $worthless_quality (that | this | your _) (is | sounds)
      - (this | that | your _) $intensifier? (sucks | blows) (ass | balls)
    unless: congrats | congratulations | (stupid | dumb | silly) (question | idea) ,? but | (sorry | apologies |
        maybe | probably | perhaps) _{0,5} (stupid | dumb | silly) (question | idea)
    match: ["Sorry but [that's complete hogwash].", "[This is the dumbest] plan yet."]
    no_match: [This is garbage collection., That is not stupid., That was brilliant.]

  - id: formulae.pointed_criticism.exclamation
    label: POINTED_CRITICISM
    subtype: exclamation
    certainty: likely
    description: Greets what was said with a bare word of scorn.
    phrase:
      - ^^ $order_filler{0,2} ,? [(how | talk about | such | what | same old | more)? ($intensifier |
          $utter){0,3} (_ and)? ($worthless_quality | $rubbish | $intensifier insane)] (&(<.> | <!> | <...> |
          <emoji>) | !~ | , really | that | and _{1,2} <stop> | , $worthless_quality | lol | as (hell | fuck | usual |
          always))
      - ^^ $order_filler{0,2} [$utter? $rubbish] <end> !<?>
      - ^^ (terrible | awful | disgusting | how silly) &(<.> | <!>)
      - what (a | an) $utter? (load | pile | bunch | crock | heap) (of ($utter | $scornful)? ($rubbish | shit | bull) |
          <end>)
      - (what (a | an)? (_ ,?)? | ^^ $interjection? ,? (a | an | another | yet another | such a? | more)?)
          $intensifier{0,2} ($worthless_quality | bullshit | garbage | trash | shit | shitty | silly | terrible |
          useless) (,? $any_modifier)? ($contribution | $rubbish | thing to say) !(but | <:> | , but | <?>)
      - ^ (i call (bullshit | bs) | what a joke)
      - ^^ $order_filler{0,2} ,? [(more | typical | usual | just | pure | total) $any_modifier{1,3} $rubbish] (<end> |
          from)
      - (load | pile | crock | bunch) of $any_modifier? ($rubbish | bull) -(trash | garbage | rubbish | crap | manure)
      - ^^ (such | what | the) $utter? (arrogance | ignorance | hypocrisy) <stop>
      - ^^ (dumb | stupid) , $intensifier (dumb | stupid)
      - ^^ $intensifier? $worthless_quality (if you ask me | imo | imho)
      - how $worthless_quality is (that | this) <end>
    match: ["[Utter tripe].", "[What a brainless, idiotic reply]."]
    no_match: [Rubbish is collected on Mondays., What a lovely idea.]

  - id: formulae.pointed_criticism.talking_rubbish
    label: POINTED_CRITICISM
    subtype: complaint
    certainty: likely
    description: Complains that the addressee is producing rubbish.
    phrase:
      - (you | stop | quit) (are | keep | just | have been){0,2} (talking | spouting | spewing | posting | peddling |
          spreading | writing | spout | spew | post) (this | that | such | the | same | more |
          some){0,2} $any_modifier{0,2} ($rubbish | lies | ignorance)
      - (talking | talk | pulled _{1,2} | pulling _{1,2}) out of? your ass
      - (with | enough of | spare (me | us)) (this | that | the) $scornful? (bullshit | nonsense | drivel | bs) <end>
      - cut the (crap | bullshit | bs | shit) <end>
      - you _{0,3} (say | saying | said | ask | asking | make | making | made | post | posting | give | giving |
          write | use | using) (such | these | those | a | an | the | some | something |
          more){0,2} $intensifier? ($worthless_quality | shitty) !$person_noun
      - (stop | quit) (making | asking | saying | posting | using | with) _? $worthless_quality _
      - you are not making any? $expletive? sense
      - you make no sense
      - $order_start [(stop | quit) (lying | bullshitting | making (shit | things | stuff) up)]
    match: ["[You keep spouting nonsense].", "[Cut the crap]."]
    no_match: [I was talking nonsense., You post the letters.]

  - id: formulae.pointed_criticism.scorn
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: possible
    description: Calls something rubbish or idiocy, though perhaps not the addressee's own words.
    phrase:
      - ($utter | $insult_adjective | willful | same old | such | absolutely | complete and utter) $rubbish -(trash |
          garbage | stupidity)
      - (is | are) $intensifier{0,2} [(nonsense | bullshit | horseshit | bs | drivel | hogwash | rubbish | asinine |
          idiotic | moronic)] <end>
      - (display | example | level | levels | height | depths) of $any_modifier? (idiocy | stupidity | ignorance |
          dishonesty)
      - (this | that | such) ($any_modifier | kind of)? (nonsense | drivel | horseshit | bullshit | tripe | hogwash |
          idiocy) <end>
      - (post | posting | publish | print | write | believe | read) (this | such) (crap | trash | garbage | shit)
      - ($worthless_quality | shitty) (argument | analogy | comparison | comment | comments | logic | reasoning |
          strawman | statement | reply)
    unless: (my | i made | i have made | sorry) _{0,3} ($worthless_quality | $rubbish | shitty)
    match: ["The second half is [pure drivel].", "Three pages of [idiotic reasoning]."]
    no_match: [Ignore my stupid comment., The bins are full of rubbish.]

  - id: formulae.pointed_criticism.scorn_in_reply
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: possible
    description: Speaks of rubbish or folly in a sentence about the addressee.
    phrase:
      - $rubbish -(trash | garbage | rubbish | bunk | manure | crap | your _)
      - (this | that | such | same | the | of | with | more) [crap | shit (like this | you)]
      - $worthless_quality !$person_noun !$rude_name &$any_modifier
      - (is | are | was | sounds) $intensifier{0,2} [$worthless_quality | silly | disgusting] <end>
    when: (you | your | yours | yourself)
    unless:
      - $aimed_at_you
      - your _{0,3} $personal_failing
      - (are | were) you | (my | i am | i was | i feel) _{0,2} ($worthless_quality | $rubbish)
      - thanks | thank you | sorry | agree | you are right | if you
    match: ["You repeat the same [nonsense] each week.", "What you propose is [absurd]."]
    no_match: [Thank you for reading my nonsense., "You're right, the fee is absurd."]

  - id: formulae.pointed_criticism.folly
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: possible
    description: Calls an act or a remark senseless or empty.
    phrase:
      - (it is | its | that is | this is) $intensifier{0,3} (stupid | dumb | idiotic | moronic | asinine | pathetic |
          ridiculous | absurd | laughable | ludicrous | retarded) (that you | how you | of you | for you | to (say |
          claim | suggest | compare | argue | pretend))
      - ^^ $order_filler{0,2} ,? [$intensifier{0,3} ($worthless_quality | $poor_quality) (and | ,) $intensifier?
          ($worthless_quality | $poor_quality | wrong | false | incorrect)] <end>
      - ^^ $order_filler{0,2} ,? [$intensifier{1,3} $worthless_quality] <end>
      - $clause_opening [(this | that) (is | was) $intensifier{1,3} (insane | useless | pointless | meaningless |
          embarrassing | lame | dishonest | disingenuous | a joke)] <end>
      - your _{0,2} $contribution $words_between{0,2} (is | are) $intensifier{0,2} (insane | crazy | hilarious | a
          load of | full of (holes | lies) | devoid of | based on (lies | ignorance | nothing))
      - your _{0,2} $contribution $intensifier? ((do | does) not (even make | make any) sense | (has | have) (no |
          zero) (merit | substance | basis | logic) | (reeks | reek | smacks) of)
      - your _{0,2} $contribution _{1,12} (is | are) $intensifier{0,2} ($poor_quality | $worthless_quality) (<end> |
          and)
      - (what you | everything you | all you) _{1,4} (is | was) $intensifier{0,2} $utter? ($harsh_verdict | lies)
      - (everything | every thing | what) you _{1,2} (made | makes) me (cringe | dumber | laugh at you)
      - (not a word | none) of what you _{1,2} (has any merit | makes any? sense)
      - you are (so $expletive | $expletive |
          laughably | hilariously | embarrassingly) wrong
      - ^ $order_filler? [(nice | great | another | what a) (strawman | straw man | weasel words | deflection | cop
          out | word salad)]
      - (stupidest | dumbest | silliest | most $worthless_quality) $any_modifier? ($contribution | thing | things |
          shit)
      - $clause_opening [(this | that | the) $any_modifier? $contribution $intensifier? (sucks | stinks | is
          $intensifier{0,2} (a joke | $rubbish | shit | $worthless_quality))]
      - you (pulled | pull | are pulling) _{1,5} out of (your | thin air)
      - (posting | spewing | spouting | peddling) (this | that | such | your) $any_modifier? (garbage | trash |
          crap | shit | $rubbish)
      - nothing you _{1,2} even? (makes | made) any? sense
      - you are $intensifier? not (saying | making) a $expletive (thing | point)
      - your _{0,2} $contribution _{0,3} is not (only | just) _? $harsh_verdict
      - (your | such (a | an)) (silly | $worthless_quality) (and _)? (lies | claim | talk | attempt)
      - (it is | its | this is | that is) (a | an) _? $worthless_quality $contribution
      - ^^ (such | more | another | typical) $intensifier? $worthless_quality _{1,3} <stop>
      - ^^ ($worthless_quality | silly) , _{0,3} $rubbish
      - ^^ $order_filler{0,2} [pathetic (how | that)]
      - (believe | believes | praise | stomach | buy | buys) (this | that | such) $any_modifier{0,2} (crap | garbage |
          trash)
    unless:
      - (my | our) _{0,2} $contribution | sorry for | (stupid | dumb | silly) question
    match: ["[Your analogy has zero merit].", "[Lazy and dishonest]."]
    no_match: ["Your idea is sound.", "It's ridiculous how fast it runs."]
