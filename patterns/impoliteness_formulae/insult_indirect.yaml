version: 1
rules:
  - id: formulae.insult.shortcoming
    label: INSULT
    subtype: assertion
    certainty: possible
    description: Says that the addressee lacks sense, knowledge or sanity.
    phrase:
      - you $intensifier{0,2} (seem to | appear to | must)? (have | got | have got | show | display) (a | an | some |
          such)? $intensifier{0,2} (poor | terrible | bad | low | no | zero | little | limited) (reading comprehension
          | comprehension | iq | intelligence | self awareness | integrity | morals | credibility | class | empathy |
          critical thinking)
      - you $intensifier{0,2} (have | have got | got) (a | some)? (serious | real | major | severe)? (mental (problem
          | problems | issues | illness | disorder) | issues <stop> | brain damage | a screw loose | shit for brains |
          rocks in your head)
      - you $intensifier{0,3} need (some | serious | to get)? (help <stop> | therapy | medication | meds) -(if you
          need help)
      - you $intensifier{0,3} (do not | have no (idea | clue)) (know | understand)? (what you are talking about |
          anything about anything)
      - you $intensifier{1,2} (do not | can not) (understand | comprehend | grasp | know) (how | anything | the (concept
          | meaning | difference))
      - you $intensifier? (do not | can not) even (know | understand | realize | get | see) (what | how | the | your |
          that)
      - (clearly | obviously | apparently | evidently) ,? you (do not | can not | have no) (understand | read |
          comprehend | grasp | know (what | how | anything) | idea | clue)
      - you $intensifier? (can not | could not) $intensifier? be (this | that | so) ($insult_adjective |
          $insult_quality)
      - you (are | sure are) not _{0,3} (as | so) (smart | clever | intelligent) as
      - $you_seem $intensifier? (incapable of | not capable of) _
      - $you_seem $intensifier{0,2} (sick <stop> | sick and | a sick _ | not even (a person | human) |
          the (kind | type | sort) of (person | guy | people | $rude_name) (who | that) !(_{0,3} $praise) | everything
          wrong | a poster (child | boy) for | a lost cause | not much of a)
      - $you_seem $intensifier? one of (those | these | the) $any_modifier{0,2} ($rude_name | $insult_figures)
      - you are not (a | an) (very | particularly)? (smart | bright | intelligent | good | nice | decent | reasonable)
          (person | man | woman | guy | human)
      - (makes | making | made) (you | yourself) (look | sound | seem)? $intensifier{0,2} ($insult_adjective |
          ridiculous | silly)
      - your (brain | brains | mind | iq | intellect | intelligence) (is | are | has | must be | seems)
          $intensifier{0,2} (dead | broken | rotted | rotten | mush | fried | damaged | lacking | low | too small |
          $scornful)
      - your (poor | bad | terrible | low | limited | lack of) (reading | comprehension | iq | intellect |
          intelligence | spelling | grammar | self awareness)
      - (have | got | with | keep) your head (up | in the sand | stuck | buried)
      - you $intensifier? (would rather | prefer to | choose to) (live in | remain | stay | be) (ignorance | ignorant
          | stupid)
      - (you are | you have been | keep | stop) $intensifier? drinking (the | too much) $any_modifier? (kool aid |
          koolaid)
      - no wonder (you are (single | alone | divorced | unemployed) | (nobody | no one) (likes | wants | loves) you)
      - ^ $order_filler? [(nobody | no one) (likes | loves | respects) you] <end>
      - (world | everyone) (will | would) be better off without you
      - ^ $order_filler{0,2} [i $intensifier? (feel (sorry | bad) for | hate | loathe | detest) (you | people like
          you)] <stop>
      - you (have | show | demonstrated) (exactly | absolutely)? (no | zero | <number>) $expletive? (understanding |
          knowledge | idea | clue) (of | about)? what you
      - (struggling | struggle | trouble | problems | problem | issues) with basic? reading comprehension
      - you are not (smart | intelligent | bright | clever) <end>
      - you (know | understand) so little
      - you $any_modifier? are (getting | growing) (dumber | stupider)
      - $you_seem $intensifier{0,2} (a | an) (shit | shitty | terrible | horrible | awful | lousy | garbage | trash |
          worthless) $any_modifier
      - $you_seem $intensifier? nothing but (a | an) _
      - $you_seem $intensifier? (the one)? (in denial | denying reality )
      - $you_seem $intensifier? one of those (people | guys) who
      - you $intensifier{0,2} (can not | could not) (fathom | comprehend | grasp) (any | a | the | even | basic |
          simple)
      - i am (embarrassed | ashamed) (for | of) you
      - you _{0,8} like (a | an) $scornful{1,2} (baby | child | toddler | bitch | girl)
      - you (are | were) (just | clearly | obviously) (lying | trolling) (to | because)
      - you (have | got) $any_modifier? (shit | shitty | low | poor | terrible | awful) enough? (reading |
          comprehension)
      - how $intensifier? (poor | bad | low | terrible) your (reading | comprehension | iq)
      - (lack of | work on | working on | doing more | word on) your? own? reading comprehension
      - reading comprehension (is your friend | (and _)? (is | are) not your)
      - (apparently | clearly | obviously | since) you can not $expletive? read
      - you (obviously | clearly | apparently) (do not | can not) read <end>
      - you have the (mentality | maturity | mind | intellect | vocabulary | attention span | logic) of (a | an)
      - you have all the (hallmarks | markings | signs | charm) of a
      - you (must be | are) one (miserable | sad | sick | bitter | dumb | stupid | angry) _
      - you (do not have | have not got) enough in your head
      - you $intensifier{0,2} (can not | could not) be reasoned with
      - (exposed | shown | revealed | outed) yourself (as | to be) either? $intensifier? ($insult_adjective | $named_as)
      - makes you (out to be | to be | look like | sound like) $named_as
      - you (have | might have | must have) (a | some) (superiority | inferiority | victim | god | persecution) complex
      - you do not give a (shit | fuck | damn) about (anything | anyone) but yourself
      - the (stupid | stupidity | ignorance | derp) is strong (with | in) (you | this one)
      - (get | got | getting | come | step) out of (your)? (mommy | mom | mother | parents | mum) 's? basement
      - get off your (lazy | fat) (ass | butt)
      - your $any_modifier? (memory | brain) (is shot | stopped (working | functioning))
      - (you $intensifier? (show | display | demonstrate | are showing | are displaying) | (shows | reveals | betrays) your)
          (a | an | such)? $any_modifier? $personal_failing
      - $personal_failing on your part
      - you (and your _{1,4})? are the very? (definition | epitome | embodiment) of ($personal_failing | (a | an) $epithet)
      - you are $intensifier? (_ ,){1,3} and? ($insult_adjective | hateful | bitter) <end>
      - you are $intensifier? (sick | terrible | horrible | awful) (person | man | woman) <end>
      - you are about as (smart | bright | sharp | classy | useful | funny | deep | charming) as
      - you are one of the (problems | reasons (why | people | nobody))
      - your the ($insult_noun | racist | problem) (<end> | for | here)
      - doubling down on (the | your) (stupid | stupidity | ignorance)
    unless:
      - (if | when | whether) you
    match: ["[You have zero self-awareness].", "[You can't really be this gullible]."]
    no_match: ["You have no messages.", "Call me if you need help."]

  - id: formulae.insult.name_after_you
    label: INSULT
    subtype: vocative
    certainty: possible
    description: Ends a remark to the addressee with an insulting name.
    phrase:
      - $closing_name
      - $bare_lead_in [$favourite_name] <stop>
      - ^^ (answer | try again | think | read | listen | wrong | nope | bye | goodbye) [$epithet_modifier{0,2} !$loose_name
          $insult_noun] <stop>
      - (you | ya) $scornful{1,2} $any_modifier{0,2} (sob | neanderthal | pansy | nerd | nerds | scrub) <end>
    match: ["Wrong one [you dozy, clumsy oaf].", "It is on there [dumbass]"]
    no_match: ["He acts like an utter idiot."]
