# Imperatives.
version: 1
rules:
  - id: tone.directive.calm_down
    label: DIRECTIVE
    certainty: likely
    precision: 0.89
    measured_on: 138
    description: Tells the addressee to calm down.
    phrase:
      - $tone_order [$tone_calm_down]
      - $tone_order [relax | chill | take it easy !on | easy (there | tiger) | deep breaths] ($tone_rest |
          $tone_vocative)
      - ($tone_name | -(to | $modal | $negator | $other_person | just | all | really | i | we | me | him | her | them |
          us | things | and | or | emotions | tempers) &(_ _ (<end> | $address))) [calm down | chill out | lighten up]
          (<end> | it | you | i | this | please | $address)
      - (calm | chill) the (fuck | hell) (down | out) | -($determiner | $tone_degree | is | are | to) chill &(dude | bro
          | fam | man | out $address)
    unless: (i | he | she | they | we) _{0,3} (calm | chill | relax) | relax ,? and (enjoy | watch | have) | sit back
    match:
      - Oh just [simmer down].
      - Dude [relax]
      - Priya [lighten up]
      - lol wow ffs [calm tf down]
      - its only a board game [chill out]
    no_match:
      - The storm should calm down by noon.
      - Shouting "calm down" never works.
      - He said, oh just calm down.
      - When the baby sleeps, relax.
      - Relax the constraint on that column.

  - id: tone.directive.stop_whining.stop
    label: DIRECTIVE
    certainty: likely
    precision: 0.97
    measured_on: 30
    description: Tells the addressee to stop whining.
    phrase:
      - $tone_order [($tone_stop (with | of | out)? all? (the | your | this | that)? | less | no more) $tone_degree?
          ($tone_fussing | -the crying | complaining | $tone_outburst | drama)]
      - $tone_order [do not $tone_adverb? ($tone_fuss | come (crying | whining) | cry (about | because | to))]
      - $tone_order [(take | keep | cry | save | direct) your _{0,2} ($tone_outburst | $tone_anger | tears | crying |
          drama)]
    match: ["[Quit your moaning].", "[Don't sulk].", "[Take your tantrum] elsewhere."]
    no_match: [The dog won't stop whining., I should stop ranting., Stop the crying by feeding the baby.]

  - id: tone.directive.stop_whining.instead
    label: DIRECTIVE
    certainty: likely
    precision: 0.89
    measured_on: 9
    description: Tells the addressee to do something else in place of whining or anger.
    phrase: (instead of | rather than) $tone_adverb? (whining | whinging | whingeing | bitching | moaning | ranting |
      raging |
      crying | lashing out | whine | bitch | rant | rage | (get | getting) $tone_degree* $tone_feeling)
    when: you | your | yourself | ^^ $tone_opener* (instead | rather | $tone_advice_verb | send | find | tell | explain)
    unless: (i | he | she | they | we) _{0,8} (instead of | rather than)
    match: ["Send a patch [instead of moaning] here."]
    no_match: [She sent you a patch instead of moaning.]

  - id: tone.directive.do_not_get_upset.feeling
    label: DIRECTIVE
    certainty: likely
    precision: 0.82
    measured_on: 34
    description: Tells the addressee not to be so emotional.
    phrase:
      - $tone_order [$tone_do_not $tone_behave $tone_degree* (quick to _)? ($tone_feeling !(when | if | at !(me | us)) |
        offense | offence |
        $tone_knickers |
        $tone_article _? ($tone_crybaby | $tone_touchy | baby))]
      - $tone_order [(stop | quit | do not) (thinking | think | arguing | be blinded) (with | by) your? $tone_anger |
        (leave | keep | take | remove | put) (your | the) ($tone_anger | feelings) (out | at | aside | in check | and)]
    match: ["[Don't be so touchy].", "[Leave your feelings out] of it."]
    no_match: [People don't get upset about that.]

  - id: tone.directive.do_not_get_upset.overreact
    label: DIRECTIVE
    certainty: possible
    precision: 0.55
    measured_on: 11
    description: Tells the addressee not to take something to heart, or to make less of it.
    phrase:
      - $tone_order [$tone_do_not (take | taking) (it | this | things | everything | yourself) $tone_degree*
        (personally !(,? but) | personal | (so | too) seriously)]
      - $tone_order [$tone_do_not (blow | blowing | make | making) _{1,3} (out of proportion | big deal | fuss | scene |
        personal)]
    match: ["[Stop taking it personally].", "[Don't make such a fuss]."]
    no_match: ["Don't take it personally, but the soup is cold."]

  - id: tone.directive.cry_more
    label: DIRECTIVE
    certainty: likely
    precision: 0.94
    measured_on: 29
    description: Mocks the addressee's distress by inviting more of it.
    phrase:
      - $tone_order [(cry | whine | seethe | rage | cope) (some? more | harder | me a _? river | about it |
        yourself to sleep) | cope and seethe | let the (hate | anger | salt) flow | go (cry | $tone_fuss)]
      - $tone_order [(keep on? | continue | carry on) ($tone_fussing | crying | being $tone_feeling) |
        (stay | die) (mad | salty | angry | bitter | triggered | butthurt)]
      - ($tone_order | you can _{0,4}) [($tone_fuss | $tone_shout) _{0,4} (all | as much as) you (want | like)]
    match: ["[Cry harder].", "lol [stay bitter]", "You can [scream all you like]."]
    no_match: [Babies cry more at night.]

  - id: tone.directive.watch_your_tone
    label: DIRECTIVE
    certainty: possible
    precision: 1.00
    measured_on: 13
    description: Tells the addressee to change their tone.
    phrase:
      - $tone_order [$tone_adjust (your | the | that) _? ($tone_delivery | temper | anger | emotions)]
      - -(to | $modal | i | we | they | not) (lose | drop) the _? attitude
      - $tone_order [(watch | mind | lower) your (language | voice | tongue) | do not (take | use) that tone | use your
          (inside | indoor) voice]
      - ($tone_order | ^ _ | and) [(tone | dial) (it | that | this | things | yourself | the ($tone_anger | $tone_abuse
          | language | rhetoric)) way? (down | back)]
    match: ["[Watch your tone].", "read the docs [drop the attitude]", "[Lower your voice].", "Please [tone it down]."]
    no_match: [Check your language settings., I must watch my tone.]

  - id: tone.directive.be_civil
    label: DIRECTIVE
    certainty: possible
    precision: 0.81
    measured_on: 36
    description: Tells the addressee to be civil.
    phrase:
      - $tone_order [!(^^ (stay | remain) calm) ($tone_stay | act | (try | trying) (being | to be))
        $tone_degree* ($tone_civil !(of | and carry) | less of? (a | an)? $tone_bad | (nice | kind) &(<end> | to people))]
      - $tone_order [(try? $tone_speak _{0,5} | try _{1,2}) $tone_degree* $tone_civilly]
      - $tone_order [(use | keep | show | have | learn | get) (a | some | a little | your)? (more |
        better)? ($tone_civil (tone |
        language | tongue) | $tone_civility)]
    match: ["Let us [keep things civil].", "[Ask me again nicely].", "[Show some manners]."]
    no_match: [I try to be polite., "When you meet the landlord, be polite."]

  - id: tone.directive.do_not_be_rude.stop
    label: DIRECTIVE
    certainty: possible
    precision: 0.92
    measured_on: 71
    description: Tells the addressee to stop being rude.
    phrase:
      - $tone_order [$tone_do_not (try to)? $tone_behave $tone_degree* $tone_article? ($tone_harsh | $tone_boor about)]
      - ($tone_order | you can) [($tone_stop | no more | less) (with | out)? (the | your | all the)? _?
        ($tone_abuse | $tone_rude | attitude | rhetoric | arrogance)]
      - $tone_order [(do not | try (not to | to not) | let us not) (shout | yell | scream | snap | $tone_talk_down |
        (speak | talk) (back | to _{1,2} like) |
        (use | make | resort to | write in | type in) _? ($tone_abuse | $tone_rude))]
      - $tone_order [(take | direct | keep | leave) (your | the) _? ($tone_abuse | $tone_rude | attitude)]
    unless: $tone_insulted
    match: ["[Don't be so nasty].", "[Drop the sarcasm].", "[Don't patronise] me.", "[Take your snark] to another forum."]
    no_match: [Please stop insulting me., They don't shout.]

  - id: tone.directive.do_not_be_rude.instead
    label: DIRECTIVE
    certainty: possible
    precision: 1.00
    measured_on: 8
    description: Tells the addressee to make their point without rudeness.
    phrase: ^ $tone_opener* [($tone_speak | $tone_advice_verb | tell | stick) !(i | you) _{1,10} $tone_without
      ($tone_quality | $tone_abuse | attitude)]
    unless: $tone_insulted | <?>
    match: ["[Explain the flaw instead of being rude]."]
    no_match: [He explained the flaw instead of being rude.]

  - id: tone.directive.do_not_be_rude.high_horse
    label: DIRECTIVE
    certainty: likely
    precision: 0.89
    measured_on: 19
    description: Tells the addressee to get off their high horse.
    phrase: (get | come | climb | step) down? (off of? | from) (your | the | that) _? high _? horse
    match: ["[Climb off your high horse]."]
    no_match: [He should get off his high horse.]
