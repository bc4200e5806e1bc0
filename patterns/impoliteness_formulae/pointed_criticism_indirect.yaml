version: 1
rules:
  - id: formulae.pointed_criticism.verdict_on_a_move
    label: POINTED_CRITICISM
    subtype: verdict
    certainty: possible
    description: Calls an act of arguing, or a part of the addressee's text, stupid or worthless.
    phrase:
      - $clause_opening [($arguing | to $argue) ~{1,20} (is | was) $intensifier{0,2} (_ (and | or) $intensifier?)?
          ($dim_adjective | asinine | inane | pathetic | intellectually dishonest)] (<end> | and)
      - (your | you are | ^ you) (first | second | third | last | whole | entire | own)? $contribution (is | was)
          $intensifier{0,2} ($worthless_quality | $rubbish)
      - (the (rest | first | second | last) _? | half | most | all | none) of your $any_modifier? $contribution (is |
          are) ($intensifier{0,2} ((a | an) $any_modifier? mess | $harsh_verdict) | not worth)
      - your _{0,2} $contribution $intensifier? (is | are) $intensifier{0,2} (fucked up? | (a | an) _? (mess | train
          wreck | dumpster fire) | $vile_adjective | hateful | (wrong | false) and $scornful)
      - your $intensifier? (useless | pointless | meaningless | empty | pathetic | childish | tired | lazy) (rhetoric |
          drivel | ranting | rant | rants | rambling | ramblings | insults | lies | excuses | talking points | propaganda)
      - (everything | all | what) _? your (saying | writing | posting) is $intensifier{0,2} $harsh_verdict
      - how $intensifier? ($worthless_quality | silly | crazy) (your $any_modifier? $contribution (is | was | sounds) |
          (that | it | this | you) (sounds | sound | looks | look))
      - $worthless_quality (,? and? $any_modifier){0,2} (thinking | leap | excuse | simplification |
          generalization | narrative | headline | take) !(of mine | for (a | an))
      - what (a | an) $any_modifier (, | and) $intensifier? $worthless_quality $contribution
      - (this | that) ($vile_adjective | silly) $contribution -(article | policy | plan | decision | story | report)
      - that $contribution is (a | an) ,? $intensifier? $worthless_quality
      - (is | are) $intensifier? a (load | lot | pile | crock) of $rubbish <end>
      - (this | that) is $intensifier? (such $any_modifier? $rubbish | (a | an) $intensifier? ($worthless_quality | naive)
          way to)
      - (this | that) is $intensifier? as $intensifier? $worthless_quality as
      - ^^ $order_filler{0,2} ,? [$intensifier? (too (stupid | dumb | silly) for (words | a) | (a | another) (lame |
          pathetic | stupid) (excuse | attempt))]
      - ^^ $order_filler{0,2} ,? [(($harsh_verdict | boring | tedious | tiresome | petty | gross) (, | and | , and)){1,4}
          $intensifier? ($worthless_quality | disgusting | dishonest)] <end>
      - (weakest | worst | lamest) $any_modifier? (attack | argument | comeback | analogy | excuse | comparison |
          take | rebuttal) (i have | ever | known | in)
    unless: (my | our) _{0,2} $contribution | sorry | (stupid | dumb | silly) question | $aimed_at_you
    match: ["[Comparing a fine to a flogging is idiotic].", "[The rest of your post is not worth] a reply."]
    no_match: [Comparing prices is sensible., The rest of your post is clear.]

  - id: formulae.pointed_criticism.making_things_up
    label: POINTED_CRITICISM
    subtype: complaint
    certainty: possible
    description: Accuses the addressee of inventing things or of saying nothing at all.
    phrase:
      - (you are | you | your | you keep) $intensifier{0,2} (making | make | made) (shit up | up shit | crap up | up crap)
      - you $intensifier? (pulled | pull | are pulling | are talking | talk) _{0,4} out of (your | their) (ass | butt)
      - you (sound | seem) _{1,3} (talking | speaking) out of? (your | their) (ass | butt)
      - you $intensifier? (could not | can not) be any? more wrong
      - you are $intensifier? (confidently | dead | comically | spectacularly) wrong
      - $order_start [(stop | quit) (your $expletive? (lying | lies | bullshit | nonsense | crap) | making up (shit |
          stuff | things) | being wrong | talking (shit | crap | out of))]
      - (all you (have | got | have got) is | is that all you have got ,) (a | an | the)? _{0,3} (silly | $worthless_quality
          | insults | name calling)
      - your $intensifier? (racism | bigotry | hate | hatred | attitude | behavior | behaviour) is $intensifier{0,2}
          (_ and)? (disgusting | nauseating | sickening | pathetic | vile)
      - what (kind | sort) of $expletive? ($rubbish | shit | $worthless_quality $contribution) is (this | that)
      - (what $the_hell | what) (does | is) this _? (garbage | crap | nonsense | drivel | gibberish | bullshit)
    unless: (if | when | whether) you
    match: ["[You're just making shit up].", "[You couldn't be more wrong]."]
    no_match: [You made the beds up., "If you couldn't be more wrong, say so."]
